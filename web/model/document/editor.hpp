#pragma once

// An open document: its data, its undo, and the mode that shows it.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "web/model/document/history.hpp"
#include "web/model/document/view.hpp"
#include "web/model/game/game.hpp"
#include "web/model/storage/link.hpp"
#include "web/model/storage/record.hpp"

namespace sightline::web {

namespace game {
class Session;
}

/// One way to work on a document, such as Play or Judge. It exists only while it is on screen, and
/// its jobs end with it.
class Mode {
 public:
  virtual ~Mode() = default;

  virtual void document_changed() = 0;
  /// Whether a worker is doing something that the user may stop.
  virtual bool busy() const { return false; }
  virtual void stop() {}
  /// Tells the mode whether the user can see it. It is told false before it ends.
  virtual void set_seen(bool /*seen*/) {}
  /// Null unless the mode is one in which the user plays.
  virtual game::Session* session() { return nullptr; }
};

template <typename Scene>
class ModeOf : public Mode {
 public:
  /// The board, with all that is drawn on it.
  virtual Scene scene() const = 0;
  /// Fills in the words that go with the scene, and any files that only this mode can save.
  virtual void describe(const Scene& scene, View& view) const = 0;
};

/// Whether an edit starts a step of undo, or joins the last, as the cells of one drag do.
enum class UndoStep : std::uint8_t { New, Same };

class Editor;
class Library;

/// A new document, before it is put in the Library.
struct Draft {
  std::string name;
  std::unique_ptr<Editor> editor;
  /// The number of the mode in which it opens.
  int mode = 0;
  /// If the Library has a document with this id, that one opens instead.
  std::string id{};
  /// Called once the document is on screen, to start a search or a clock.
  std::function<void(Editor&)> start{};
};

class Editor {
 public:
  /// What an editor can reach of the page around it.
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

  /// The document as the Library stores it.
  virtual Bytes content() const = 0;
  /// The document as the Library's list shows it.
  virtual Preview preview() const = 0;
  /// Null unless the document is a puzzle that the page dealt, and has not been edited into
  /// another.
  virtual const game::Game* game() const = 0;
  /// Grows whenever `content` would give something new.
  std::uint64_t revision() const { return revision_; }
  /// Grows with each thing that the user does to the document, and with each change of mode.
  std::uint64_t steps() const { return steps_; }

  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;

  // The rest needs a mode, which the workspace sets as the document comes on screen.

  /// The name of each mode, by its number. The name is empty for a mode that this document lacks.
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

  /// Worked out when it is first asked for after a change, and kept until the next.
  virtual const View& view() = 0;
  /// A mode calls this when it has something new to draw, and so perhaps to say.
  virtual void scene_changed() = 0;
  /// What the top bar's Share does.
  virtual void share() = 0;

  /// Calls `act`, which hands the puzzle to players. If there is a warning to give first, that
  /// becomes the `question`, and `act` waits for a yes.
  void publish(std::function<void()> act);
  const std::optional<Card>& question() const { return question_; }
  void answer(bool yes);

 protected:
  /// Why the user may not want players to get this puzzle. Nothing if there is no reason.
  virtual std::optional<Card> warning_before_publishing() const { return std::nullopt; }
  /// Copies a link; or, if a browser would refuse one so long, saves it as a file.
  void share(const Link& link, std::string_view what) const;

  std::uint64_t revision_ = 0;
  std::uint64_t steps_ = 0;
  int mode_index_ = 0;

 private:
  Context context_;
  std::optional<Card> question_;
  std::function<void()> on_yes_;
};

/// An editor for one type of document. A `Document` is plain data, with a member `preferences`,
/// which is stored but not undone, and a function `bytes_beside(other)`, which gives the memory
/// that a copy needs beyond what it shares with `other`.
template <typename Document, typename Scene>
class EditorOf : public Editor {
 public:
  using Edit = std::function<void(Document&)>;

  EditorOf(Context context, Document document)
      : Editor(std::move(context)), document_(std::move(document)) {}

  const Document& document() const { return document_; }
  Bytes content() const override { return encode(document_); }

  /// Edits the document. An edit that changes nothing makes no step of undo.
  void change(const Edit& edit, UndoStep step = UndoStep::New) {
    if (step == UndoStep::Same) {
      edit(document_);
      return changed();
    }
    Document before = document_;
    edit(document_);
    if (before == document_) return changed();
    const std::size_t bytes = before.bytes_beside(document_);
    history_.record(std::move(before), bytes);
    ++steps_;
    changed();
  }
  /// Sets the document's preferences, which undo leaves alone.
  void prefer(decltype(Document::preferences) preferences) {
    if (preferences == document_.preferences) return;
    document_.preferences = std::move(preferences);
    ++revision_;
    scene_changed();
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
    scene_changed();
  }
  Mode& mode() const override { return *mode_; }

  /// Like the view, the scene is worked out only when it is asked for: a large board may change
  /// many times between two frames.
  const Scene& scene() {
    update_scene();
    return *scene_;
  }
  const View& view() override {
    if (view_) return *view_;
    View view;
    view.downloads = downloads();
    mode_->describe(scene(), view);
    if (view.summary.empty()) view.summary = view.card.text();
    return view_.emplace(std::move(view));
  }
  /// Differs for every scene that any editor has shown, so a view can tell when to repaint.
  std::uint64_t scene_revision() const { return scene_revision_; }

  void scene_changed() final {
    static std::uint64_t scenes = 0;
    scene_revision_ = ++scenes;
    scene_.reset();
    text_changed();
  }
  /// A mode calls this when it has something new to say, but the board is as it was.
  void text_changed() { view_.reset(); }

 protected:
  /// Makes the mode whose number is `mode_index`.
  virtual std::unique_ptr<ModeOf<Scene>> make_mode() = 0;
  /// Adds to a mode's scene whatever the scene of every mode has.
  virtual void complete(Scene& /*scene*/) {}
  /// The files that can be saved in every mode.
  virtual std::vector<Download> downloads() = 0;

  /// Works out the scene, unless that has been done since the last change.
  void update_scene() {
    if (scene_) return;
    Scene fresh = mode_->scene();
    complete(fresh);
    scene_ = std::move(fresh);
  }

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
    scene_changed();
  }

  Document document_;
  History<Document> history_;
  std::unique_ptr<ModeOf<Scene>> mode_;
  std::uint64_t scene_revision_ = 0;
  std::optional<Scene> scene_;
  std::optional<View> view_;
};

}  // namespace sightline::web
