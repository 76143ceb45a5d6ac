#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/puzzles.hpp"
#include "web/model/storage/open_document.hpp"

namespace sightline::web {

/// One browser tab's side of the model: the Library, an open document of each puzzle, which of them
/// is on screen, and where a file or a link belongs.
class Workspace {
 public:
  /// Reopens the documents that this browser tab had open.
  explicit Workspace(Host& host);

  const Library& library() const { return library_; }
  /// The open document of each of `puzzle_types`, in that order.
  const std::deque<OpenDocument>& open_documents() const { return open_documents_; }
  std::size_t active_index() const { return active_; }
  const OpenDocument& active_document() const { return open_documents_[active_]; }
  Editor& active() const { return active_document().editor(); }
  void activate(std::size_t index) { active_ = index; }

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
  void undo_remove() { library_.undo_remove(); }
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
    const Editor* editor = nullptr;
    /// The editor's `steps` when the message was shown. The message goes once they change.
    std::uint64_t steps = 0;
    std::string summary;
  };

  /// Opens the work that Sightline's first release saved in this browser for the puzzle of
  /// `opened`, unless that was done before. Returns whether it opened anything.
  bool take_over_first_release(OpenDocument& opened, std::vector<std::string>& problems);
  /// Opens a link. Returns nothing, or else why it cannot be opened, in words that complete "This
  /// link ".
  std::optional<std::string> open_link(std::string_view text);
  /// Opens an exported Library, or a link that was saved as a file. False for any other file.
  bool open_own_file(const File& file, OpenReport& report);
  void open_puzzle_files(std::vector<File> files, OpenReport& report);
  /// Saves the open documents, and returns the key that the record under `key` has afterwards.
  Library::Key saved(const Library::Key& key);
  void refuse(std::string message, bool of_everything);

  Host* host_;
  Library library_;
  std::deque<OpenDocument> open_documents_;
  std::size_t active_ = 0;
  std::string remembered_place_;
  Refusal refusal_;
};

}  // namespace sightline::web
