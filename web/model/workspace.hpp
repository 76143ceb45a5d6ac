#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/dates.hpp"
#include "web/model/puzzles.hpp"
#include "web/model/storage/open_document.hpp"

namespace sightline::web {

/// One browser tab's side of the model: the Library, the open documents, what is on screen, and
/// where a file or a link belongs. Files and links are in workspace_opening.cpp.
class Workspace {
 public:
  /// Reopens the documents that this browser tab had open.
  explicit Workspace(Host& host);
  Workspace(const Workspace&) = delete;
  Workspace& operator=(const Workspace&) = delete;

  const Library& library() const { return library_; }
  /// For each of `puzzle_types` the document that is being worked on, and then for each its game.
  const std::deque<OpenDocument>& open_documents() const { return open_documents_; }
  /// The index of the open document that takes the puzzle's games, or else its other documents.
  static std::size_t index_of(std::size_t puzzle, bool game);
  /// The session of the game of puzzle number `puzzle`, which also has that puzzle's scores.
  game::Session& session_of(std::size_t puzzle) const;

  /// Whether Play's list of puzzles is on screen, and so no document is.
  bool at_home() const { return at_home_; }
  /// The index of the open document that is on screen, or that was before the list of puzzles.
  std::size_t active_index() const { return active_; }
  const OpenDocument& active_document() const { return open_documents_[active_]; }
  Editor& active() const { return active_document().editor(); }
  void activate(std::size_t index);

  Place place() const { return at_home_ ? Place::Play : active().place(); }
  /// Shows a place as the user left it. Play shows its list of puzzles.
  void go_to(Place place);
  /// Shows again what was on screen when `Host::add_to_history` was given `screen`.
  void return_to(std::string_view screen);

  /// Stores whatever has changed. It frees the editors that have been closed, so it must not be
  /// called from an editor or from the code that draws one.
  void save();
  /// Saves, and then takes in what other tabs have stored.
  void refresh();

  /// Opens each file with the puzzle that it most looks like. `unread` has an error message for
  /// each file that came with them and could not be read at all.
  void open(std::vector<File> files, std::vector<std::string> unread = {});
  /// Opens the link whose text after the # is `fragment`. Returns whether it could.
  bool follow(std::string_view fragment);

  // The actions of the buttons in the Library's dialog.
  void create(std::size_t puzzle);
  void open_document(const Library::Key& key);
  void rename(const Library::Key& key, std::string_view name);
  void duplicate(const Library::Key& key);
  void remove(const Library::Key& key);
  /// Brings back something that was recently deleted. Part of a document goes back into that
  /// document if it still fits, and is put on screen.
  void restore(const Library::Key& key);
  void remove_for_good(const Library::Key& key) { library_.discard(key); }
  void export_library();

  /// What a screen reader is told: the result on screen, and the message about a file or link that
  /// was refused, until the user's next action.
  std::string summary();

 private:
  /// A message about files or a link that did not open, and the state of the page when it was
  /// shown.
  struct Refusal {
    std::string message;
    /// Whether nothing at all opened. Then a screen reader gets `message` in place of the board's
    /// result.
    bool of_everything = false;
    /// The message goes once `screen` or the editor's `steps` differ from these.
    std::string screen;
    std::uint64_t steps = 0;
    std::string summary;
  };

  Editor::Context context_for(std::size_t puzzle);
  /// Puts the draft in the Library, and on screen in the place that its mode belongs to.
  void show(std::size_t puzzle, Draft draft);
  /// Puts the record on screen. False if it cannot be read.
  bool show(const Library::Key& key);
  /// A text that says what is on screen, for `return_to`.
  std::string screen() const;
  /// The result on screen, in words.
  std::string result();
  /// Keeps `used_on_`. A player who comes back to a game that they solved on an earlier day is
  /// shown the new puzzles.
  void follow_the_date();
  void save_documents();
  /// Saves the open documents, and returns the key that the record under `key` has afterwards.
  Library::Key saved(const Library::Key& key);
  /// The editor of a record. Null if the record cannot be read.
  std::unique_ptr<Editor> editor_of(const Record& record) const;

  /// Opens the work that Sightline's first release saved in this browser, unless that was done
  /// before.
  void take_over_first_release(bool chooses_screen);
  /// Opens a link. Returns nothing, or else why it cannot be opened, in words that complete "This
  /// link ".
  std::optional<std::string> open_link(std::string_view text);
  /// Opens an exported Library, or a link that was saved as a file. False for any other file.
  bool open_own_file(const File& file, OpenReport& report);
  void open_puzzle_files(std::vector<File> files, OpenReport& report);
  /// Runs Python files on the contest that is on screen, or else as a lizard program.
  void open_sources(std::vector<File> files, OpenReport& report);
  void refuse(std::string message, bool of_everything);

  Host* host_;
  Library library_;
  std::deque<OpenDocument> open_documents_;
  std::size_t active_ = 0;
  bool at_home_ = true;
  /// For each `Place`, the mode in which the user last left it.
  std::array<std::optional<int>, kPlaceNames.size()> last_modes_;
  /// The date on which the document on screen was put there or last changed, and its `steps` then.
  Day used_on_ = 0;
  std::uint64_t steps_when_used_ = 0;
  bool was_hidden_ = false;
  std::string remembered_place_;
  /// The screen that the browser's history has as its present entry.
  std::string screen_in_history_;
  std::string title_;
  Refusal refusal_;
};

}  // namespace sightline::web
