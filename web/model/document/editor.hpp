#pragma once

// An `Editor` is an open document: its data, its undo history, and the `Mode` that shows it.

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
  /// Whether a Web Worker is doing something for this mode that the user may stop.
  virtual bool busy() const { return false; }
  virtual void stop() {}
  /// Tells the mode whether the user can see it. It is told false before it ends.
  virtual void set_seen(bool /*seen*/) {}
  /// The game in progress. Null unless the mode is one in which the user plays.
  virtual game::Session* session() { return nullptr; }
};

template <typename Scene>
class ModeOf : public Mode {
 public:
  /// The board, with all that is drawn on it.
  virtual Scene scene() const = 0;
  /// Fills in `view` with the words that go with `scene`, and any files that only this mode can
  /// save.
  virtual void describe(const Scene& scene, View& view) const = 0;
};

/// Whether an edit starts a new step of undo, or joins the previous step, as the cells of one drag
/// do.
enum class UndoStep : std::uint8_t { New, Same };

class Editor;
class Library;

/// A new document, before it is put in the Library, the browser's store of documents.
struct Draft {
  std::string name;
  std::unique_ptr<Editor> editor;
  /// The number of the mode in which the document opens.
  int mode = 0;
  /// If the Library has a document with this id, that document opens instead of the draft.
  std::string id{};
  /// Called once the document is on screen, to start a search or a clock.
  std::function<void(Editor&)> start{};
};

class Editor {
 public:
  /// What an editor can reach of the page around it.
  struct Context {
    Host* host = nullptr;
    /// Puts a new document in the Library, and shows it in place of the editor's own.
    std::function<void(Draft)> open;
    Library* library = nullptr;
  };

  explicit Editor(Context context) : context_(std::move(context)) {}
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  virtual ~Editor() = default;

  const Context& context() const { return context_; }
  Host& host() const { return *context_.host; }

  /// The document's bytes, as the Library stores them.
  virtual Bytes content() const = 0;
  /// The thumbnail and caption that stand for the document in the Library's list.
  virtual Preview preview() const = 0;
  /// The document's clock, hints and result. Null unless the document is a daily, level or random
  /// puzzle that has not been edited into another.
  virtual const game::Game* game() const = 0;
  /// A counter that grows whenever `content` may give new bytes, so that the document needs saving.
  std::uint64_t revision() const { return revision_; }
  /// A counter that grows with each edit, undo or redo, and with each change of mode.
  std::uint64_t steps() const { return steps_; }

  virtual bool can_undo() const = 0;
  virtual bool can_redo() const = 0;
  virtual void undo() = 0;
  virtual void redo() = 0;

  // The functions below need a mode, which `OpenDocument` sets as the document comes on screen.

  /// The name of each mode, by its number. The name is empty for a mode that this document lacks.
  virtual std::vector<std::string_view> mode_names() const = 0;
  bool has_mode(int index) const {
    const std::vector<std::string_view> names = mode_names();
    return index >= 0 && index < std::ssize(names) &&
           !names[static_cast<std::size_t>(index)].empty();
  }
  /// Ends the present mode, and starts mode number `index`, or mode 0 if there is no such mode.
  virtual void set_mode(int index) = 0;
  int mode_index() const { return mode_index_; }
  virtual Mode& mode() const = 0;
  /// The present mode if its type is `Kind`, and otherwise null.
  template <typename Kind>
  Kind* in() const {
    return dynamic_cast<Kind*>(&mode());
  }

  /// The words and downloads that go with the board. They are worked out when first asked for after
  /// a change, and kept until the next change.
  virtual const View& view() = 0;
  /// A mode calls this when it has something new to draw, and so perhaps to say.
  virtual void scene_changed() = 0;
  /// Copies a link to the document, for the Share button in the top bar.
  virtual void share() = 0;

  /// Calls `act`, which shares or saves the puzzle for players. If the puzzle has a flaw, such as a
  /// second solution, the user is asked first: `question()` is then the card to show, and `act` is
  /// called only on `answer(true)`.
  void publish(std::function<void()> act);
  const std::optional<Card>& question() const { return question_; }
  void answer(bool yes);

 protected:
  /// Why the user may not want players to get this puzzle. Nothing if there is no reason.
  virtual std::optional<Card> warning_before_publishing() const { return std::nullopt; }
  /// Copies `link` to the clipboard, or saves it as a file if it is too long for a browser. `what`
  /// names the link in the notice that it was copied.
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

  /// The board, with all that is drawn on it. It is worked out only when it is asked for, since a
  /// large board may change many times between two frames.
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
  /// A number that differs for every scene of every editor, so that the drawing code can tell when
  /// to repaint the board.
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
  /// Adds to the scene that a mode has made whatever is drawn in every mode.
  virtual void complete(Scene& /*scene*/) {}
  /// The files that can be saved in every mode.
  virtual std::vector<Download> downloads() = 0;

  /// Works out what is drawn on the board, unless that has been done since the last change.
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
