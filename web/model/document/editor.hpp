#pragma once

// An `Editor` is an open document: its data, its undo history, and the `Mode` that shows it.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "web/model/document/history.hpp"
#include "web/model/document/place.hpp"
#include "web/model/document/view.hpp"
#include "web/model/game/game.hpp"
#include "web/model/storage/link.hpp"
#include "web/model/storage/record.hpp"

namespace sightline::web {

namespace game {
class Session;
}

/// One way to work on a document, such as Play or Judge. It ends, and its jobs with it, when
/// another mode takes its place, unless it `stays_alive`.
class Mode {
 public:
  virtual ~Mode() = default;

  virtual void document_changed() = 0;
  /// Whether a Web Worker is doing something for this mode that the user may stop.
  virtual bool busy() const { return false; }
  virtual void stop() {}
  /// Tells the mode whether the user can see it.
  virtual void set_seen(bool /*seen*/) {}
  /// Called before another mode or document takes this one's place.
  virtual void leave() {}
  /// Whether the mode is kept, with its results, while another is on screen. Any job that it leaves
  /// running must not edit the document. It hears of changes to the document when it comes back.
  virtual bool stays_alive() const { return false; }
  virtual bool allows_undo() const { return true; }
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
    /// Puts a new document in the Library, and on screen.
    std::function<void(Draft)> open;
    Library* library = nullptr;
    /// Lists `removed` in the Library as recently deleted. It holds what the open document is about
    /// to lose, which `part` names in a few words, such as "3 entries".
    std::function<void(const Editor& removed, std::string_view part)> keep_removed{};
  };

  explicit Editor(Context context) : context_(std::move(context)) {}
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;
  virtual ~Editor() = default;

  const Context& context() const { return context_; }
  Host& host() const { return *context_.host; }
  /// The id that the document has in the Library, or will have once it is saved.
  const std::string& id() const { return id_; }
  void set_id(std::string id) { id_ = std::move(id); }

  /// The document's bytes, as the Library stores them.
  virtual Bytes content() const = 0;
  /// The thumbnail and caption that stand for the document in the Library's list.
  virtual Preview preview() const = 0;
  /// The title that the document gives itself, if any. Its name in the Library follows that.
  virtual std::string title() const { return {}; }
  /// The document's clock, hints and result. Null unless it is a game: a daily, level or random
  /// puzzle. A game has one mode, in which it is played, so it can never become anything else.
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

  /// Puts back what `Context::keep_removed` was given. False, with nothing changed, if the document
  /// has changed so that it no longer fits.
  virtual bool take_back(const Editor& removed) = 0;

  /// The modes that this document has, in the order in which they are offered.
  virtual std::vector<ModeChoice> modes() const = 0;
  bool has_mode(int index) const {
    return std::ranges::count(modes(), index, &ModeChoice::index) > 0;
  }
  /// The place to which the present mode belongs.
  Place place() const;
  /// Goes to mode number `index`, or to the first of `modes` if there is no such mode.
  virtual void set_mode(int index) = 0;
  /// Names the part of the mode that is on screen, such as a lesson, for Back and Forward.
  virtual std::string section() const { return {}; }
  virtual void show_section(const std::string& /*section*/) {}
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
  /// called only on `answer(true)`. A contest is frozen from then on.
  void publish(std::function<void()> act);
  const std::optional<Card>& question() const { return question_; }
  void answer(bool yes);

 protected:
  /// Why the user may not want players to get this puzzle. Nothing if there is no reason.
  virtual std::optional<Card> warning_before_publishing() const { return std::nullopt; }
  virtual void mark_as_published() {}
  /// Copies `link` to the clipboard, or saves it as a file if it is too long for a browser. `what`
  /// names the link in the notice that it was copied.
  void share(const Link& link, std::string_view what) const;

  std::uint64_t revision_ = 0;
  std::uint64_t steps_ = 0;
  int mode_index_ = 0;

 private:
  Context context_;
  std::string id_;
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
    follow_step(before, document_);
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

  bool can_undo() const override { return history_.can_undo() && mode_->allows_undo(); }
  bool can_redo() const override { return history_.can_redo() && mode_->allows_undo(); }
  void undo() override { travel(&History<Document>::undo); }
  void redo() override { travel(&History<Document>::redo); }

  void set_mode(int index) override {
    if (mode_) mode_->leave();
    if (mode_ && mode_->stays_alive()) resting_[mode_index_] = {std::move(mode_), changes_};
    mode_.reset();
    mode_index_ = has_mode(index) ? index : modes().front().index;
    if (auto resting = resting_.extract(mode_index_)) {
      mode_ = std::move(resting.mapped().mode);
      if (resting.mapped().changes != changes_) mode_->document_changed();
    } else {
      mode_ = make_mode();
    }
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

  /// Called for each step, undo and redo, with the document as it was and as it is to be.
  virtual void follow_step(const Document& /*before*/, Document& /*after*/) {}

  /// Stores something about the document that changes nothing for its modes, and is no step of
  /// undo.
  void annotate(const Edit& edit) {
    edit(document_);
    ++revision_;
  }
  void forget_history() { history_ = {}; }

  /// Works out what is drawn on the board, unless that has been done since the last change.
  void update_scene() {
    if (scene_) return;
    Scene fresh = mode_->scene();
    complete(fresh);
    scene_ = std::move(fresh);
  }

 private:
  /// A mode that is alive but not on screen, and the value of `changes_` when it left.
  struct Resting {
    std::unique_ptr<ModeOf<Scene>> mode;
    std::uint64_t changes = 0;
  };

  void travel(bool (History<Document>::*step)(Document&)) {
    const Document before = document_;
    if (!mode_->allows_undo() || !(history_.*step)(document_)) return;
    document_.preferences = before.preferences;
    follow_step(before, document_);
    ++steps_;
    changed();
  }
  void changed() {
    ++revision_;
    ++changes_;
    mode_->document_changed();
    scene_changed();
  }

  Document document_;
  History<Document> history_;
  std::unique_ptr<ModeOf<Scene>> mode_;
  std::map<int, Resting> resting_;
  /// How many times the modes have had to be told of a change.
  std::uint64_t changes_ = 0;
  std::uint64_t scene_revision_ = 0;
  std::optional<Scene> scene_;
  std::optional<View> view_;
};

}  // namespace sightline::web
