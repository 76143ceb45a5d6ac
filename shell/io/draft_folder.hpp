#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace sightline {

/// Fills a new or empty folder whole or not at all. The files go to a hidden draft beside it, which
/// `commit` moves into place and the destructor otherwise removes. Only a process that is killed
/// outright leaves the draft behind. Throws `Refusal`, or `Interruption` after Ctrl-C.
class DraftFolder {
 public:
  /// Refuses a folder that holds anything, or cannot be written. Nothing is made yet, so until the
  /// first `write` Ctrl-C still ends the program at once.
  explicit DraftFolder(std::string path);
  DraftFolder(const DraftFolder&) = delete;
  DraftFolder& operator=(const DraftFolder&) = delete;
  ~DraftFolder();

  /// Writes one file into the draft. `name` is relative to the folder being filled, and may lead
  /// through folders that are not there yet.
  void write(const std::filesystem::path& name, std::string_view text);

  /// Moves the files into place. If the folder is new, it appears in one step. If it exists, it may
  /// be someone's current folder or a mount point, so it is kept and the entries move into it one
  /// by one. The entry named `last` then moves after all the others.
  void commit(const std::filesystem::path& last);

 private:
  void refuse_unless_empty() const;
  void make_draft();
  void move_entries(const std::filesystem::path& last) const;
  void check(std::error_code error) const;

  std::string path_;              ///< The folder to fill, as the user typed it, for messages.
  std::filesystem::path target_;  ///< The folder to fill, absolute and with links followed.
  /// `target_` if it exists, or else the nearest folder above it that does.
  std::filesystem::path nearest_existing_;
  std::filesystem::path draft_;  ///< The hidden draft. Empty until the first `write`.
};

}  // namespace sightline
