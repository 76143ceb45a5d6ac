#pragma once

// Reading a file's bytes, and writing a file so that it is never left half written.

#include <cstdio>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"

namespace sightline {

/// The bytes of a file, or of standard input for `-`. A file of more than `most_bytes` gives an
/// error. For a file that a user named, call `load_bytes`, which also guards it against being
/// overwritten.
Parsed<std::string> read_bytes(const std::string& path, std::size_t most_bytes);

/// Writes a file whole or not at all: the pieces go to a draft beside it, which `commit` renames
/// and the destructor otherwise removes. A link keeps pointing where it did, and a file keeps its
/// permissions. Standard output (`-`), a pipe or a device gets the pieces at once. Throws
/// `Refusal`.
class DraftFile {
 public:
  explicit DraftFile(std::string path);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  void write(std::string_view text);
  void commit();

 private:
  std::string path_;  ///< The file's path as the user typed it, for messages.
  /// The file to replace, with links followed. Empty for a pipe or a device.
  std::filesystem::path target_;
  std::filesystem::path draft_;  ///< The temporary file beside `target_`. Empty if there is none.
  std::FILE* file_ = nullptr;
};

/// Writes `text` through a `DraftFile`, so the file is written whole or not at all.
void write_file(const std::string& path, std::string_view text);

/// As `write_file`, but does not touch a file that already holds `text`.
void update_file(const std::string& path, std::string_view text);

/// Call it once for each output that a user names, before any work. It throws `Refusal` if the path
/// cannot be written, or would replace an input or another output (see claims.hpp).
void reserve_output(const std::string& path, std::span<const std::string> replaceable = {});

}  // namespace sightline
