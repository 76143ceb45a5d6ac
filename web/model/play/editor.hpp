#pragma once

// An open document: its data, its undo, and the mode that shows it.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "web/model/library/link.hpp"
#include "web/model/library/record.hpp"
#include "web/model/play/game.hpp"
#include "web/model/play/history.hpp"
#include "web/model/play/view.hpp"

namespace sightline::web {

/// One way to work on a document. It lives while it is on screen, and its jobs end with it.
class Mode {
 public:
  virtual ~Mode() = default;

  virtual void document_changed() = 0;
  /// Whether a worker is on something that the user may stop.
  virtual bool busy() const { return false; }
  virtual void stop() {}
  /// Whether the user has it before them. It is told that they have not before it ends.
  virtual void set_seen(bool /*seen*/) {}
};

template <typename Scene>
class ModeOf : public Mode {
 public:
  /// The board, with all that is drawn on it.
  virtual Scene scene() const = 0;
  virtual void describe(const Scene& scene, View& view) const = 0;
};

class Editor;
class Library;

/// A document on its way into the Library.
struct Draft {
  std::string name;
  std::unique_ptr<Editor> editor;
  int mode = 0;
  /// If the Library has a document with this id, that one opens instead.
  std::string id{};
  /// What to do first, if it comes on screen.
  std::function<void(Editor&)> start{};
};

class Editor {
 public:
  struct Context {
    Host* host = nullptr;
    /// Puts another document in the Library, and on screen in place of this one.
    std::function<void(Draft)> open;
    Library* library = nullptr;
  };

  explicit Editor(Context context) : context_(std::move(context)) {}
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  virtual ~Editor() = default;

  const Context& context() const { return context_; }
  Host& host() const { return *context_.host; }

  /// The document as the Library keeps it, and as it lists it.
  virtual Bytes content() const = 0;
  virtual Preview preview() const = 0;
  /// Null unless the document is a puzzle that the page dealt, and nothing more.
  virtual const play::Game* game() const = 0;
  /// Grows whenever `content` would give something new.
  std::uint64_t revision() const { return revision_; }
  /// Grows with each thing that the user does to the document, and with each change of mode.
  std::uint64_t steps() const { return steps_; }

  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;

  // The rest needs a mode, which the workspace sets as the document comes on screen.

  /// By number. A mode that the document lacks has no name.
  virtual std::vector<std::string_view> mode_names() const = 0;
  bool has_mode(int index) const {
    const std::vector<std::string_view> names = mode_names();
    return index >= 0 && index < std::ssize(names) &&
           !names[static_cast<std::size_t>(index)].empty();
  }
  /// Ends the present mode. A number that names no mode gives the first.
  virtual void set_mode(int index) = 0;
  int mode_index() const { return mode_index_; }
  virtual Mode& mode() const = 0;
  /// The mode, if it is a `Kind`.
  template <typename Kind>
  Kind* in() const {
    return dynamic_cast<Kind*>(&mode());
  }

  virtual const View& view() const = 0;
  /// What the top bar's Share does.
  virtual void share() const = 0;

  /// Does something that hands the puzzle to players: at once, or after a yes to `question`.
  void publish(std::function<void()> act) const;
  const std::optional<Card>& question() const { return question_; }
  void answer(bool yes) const;

 protected:
  /// What `publish` asks first.
  virtual std::optional<Card> doubt() const { return std::nullopt; }
  /// Copies a link; or, if a browser would refuse one so long, saves it as a file.
  void share(const Link& link, std::string_view what) const;

  std::uint64_t revision_ = 0;
  std::uint64_t steps_ = 0;
  int mode_index_ = 0;

 private:
  Context context_;
  mutable std::optional<Card> question_;
  mutable std::function<void()> on_yes_;
};

/// A `Document` is plain data. Its `preferences` are kept, but not undone, and `bytes_beside` says
/// what a copy of it costs next to another.
template <typename Document, typename Scene>
class EditorOf : public Editor {
 public:
  using Edit = std::function<void(Document&)>;

  EditorOf(Context context, Document document)
      : Editor(std::move(context)), document_(std::move(document)) {}

  const Document& document() const { return document_; }
  Bytes content() const override { return encode(document_); }

  /// Makes one step of undo, unless nothing changes.
  void change(const Edit& edit) {
    Document before = document_;
    edit(document_);
    if (before == document_) return changed();
    const std::size_t bytes = before.bytes_beside(document_);
    history_.record(std::move(before), bytes);
    ++steps_;
    changed();
  }
  /// Adds to the last step.
  void amend(const Edit& edit) {
    edit(document_);
    changed();
  }
  void prefer(decltype(Document::preferences) preferences) {
    if (preferences == document_.preferences) return;
    document_.preferences = std::move(preferences);
    ++revision_;
    restage();
  }

  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override { travel(&History<Document>::undo); }
  void redo() override { travel(&History<Document>::redo); }

  void set_mode(int index) override {
    if (mode_) mode_->set_seen(false);
    mode_index_ = has_mode(index) ? index : 0;
    mode_.reset();
    mode_ = make_mode();
    ++steps_;
    restage();
  }
  Mode& mode() const override { return *mode_; }

  const Scene& scene() const {
    if (!scene_) scene_ = stage(*mode_);
    return *scene_;
  }
  const View& view() const override {
    if (view_) return *view_;
    View view;
    view.downloads = downloads();
    mode_->describe(scene(), view);
    if (view.summary.empty()) view.summary = view.card.text();
    return view_.emplace(std::move(view));
  }
  /// Differs for every scene that any editor has shown.
  std::uint64_t scene_revision() const { return scene_revision_; }

  /// A mode calls one of these when it has something new to show, or only to say.
  void restage() {
    static std::uint64_t scenes = 0;
    scene_revision_ = ++scenes;
    scene_.reset();
    reword();
  }
  void reword() { view_.reset(); }

 protected:
  /// The mode of `mode_index`.
  virtual std::unique_ptr<ModeOf<Scene>> make_mode() = 0;
  /// For what every mode's scene gets.
  virtual Scene stage(const ModeOf<Scene>& shown) const { return shown.scene(); }
  /// What can be saved in every mode.
  virtual std::vector<Download> downloads() const = 0;

 private:
  void travel(bool (History<Document>::*step)(Document&)) {
    auto preferences = document_.preferences;
    if (!(history_.*step)(document_)) return;
    document_.preferences = std::move(preferences);
    ++steps_;
    changed();
  }
  void changed() {
    ++revision_;
    if (!has_mode(mode_index_)) return set_mode(0);
    mode_->document_changed();
    restage();
  }

  Document document_;
  History<Document> history_;
  std::unique_ptr<ModeOf<Scene>> mode_;
  std::uint64_t scene_revision_ = 0;
  mutable std::optional<Scene> scene_;
  mutable std::optional<View> view_;
};

}  // namespace sightline::web
