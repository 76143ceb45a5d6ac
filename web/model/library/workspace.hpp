#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/library/desk.hpp"

namespace sightline::web {

/// One browser tab's side of the model: the Library, an open document of each puzzle, which of them
/// is on screen, and where a file or a link belongs.
class Workspace {
 public:
  /// Goes back to where this browser tab was.
  explicit Workspace(Host& host);

  const Library& library() const { return library_; }
  /// One for each of `puzzle_types`.
  const std::deque<Desk>& desks() const { return desks_; }
  std::size_t active_index() const { return active_; }
  const Desk& active_desk() const { return desks_[active_]; }
  Editor& active() const { return active_desk().editor(); }
  void activate(std::size_t index) { active_ = index; }

  /// Stores whatever has changed. Not to be called from an editor or a view.
  void save();
  /// Does the same, and then takes in what other tabs have stored.
  void refresh();

  /// Gives each file to the puzzle that it most looks like. `unread` are the messages for files
  /// that came with them and could not be read at all.
  void open(std::vector<File> files, std::vector<std::string> unread = {});
  /// Returns whether the link opened.
  bool follow(std::string_view fragment);

  // What the Library's dialog does.
  void create(std::size_t puzzle);
  void open_document(const Library::Key& key);
  void rename(const Library::Key& key, std::string_view name);
  void duplicate(const Library::Key& key);
  void remove(const Library::Key& key);
  void undo_remove() { library_.undo_remove(); }
  void export_library();

  /// The current result as text, with any refusal that the work has not yet moved on from.
  std::string summary();

 private:
  /// A message about files or a link, and where things stood when it was made.
  struct Refusal {
    std::string message;
    bool of_everything = false;  ///< Nothing opened, so it stands in place of the result.
    const Editor* editor = nullptr;
    std::uint64_t steps = 0;
    std::string summary;
  };

  bool take_over_first_release(Desk& desk, std::vector<std::string>& problems);
  /// Returns why it cannot, in words that complete "This link ".
  std::optional<std::string> open_link(std::string_view text);
  bool open_own_file(const File& file, OpenReport& report);
  void open_puzzle_files(std::vector<File> files, OpenReport& report);
  /// Saves, and returns what `key` has then become.
  Library::Key saved(const Library::Key& key);
  void refuse(std::string message, bool of_everything);

  Host* host_;
  Library library_;
  std::deque<Desk> desks_;
  std::size_t active_ = 0;
  std::string remembered_place_;
  Refusal refusal_;
};

}  // namespace sightline::web
