#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace sightline::cli {

/// Writes a file that is too long to hold in memory, whole or not at all: the pieces go to a draft
/// beside it, which `commit` renames and the destructor otherwise removes. Standard output (`-`),
/// a pipe or a device gets them at once. Defer interrupts first, or Ctrl-C leaves the draft behind.
/// Throws `Refusal`.
class DraftFile {
 public:
  explicit DraftFile(std::string path);
  DraftFile(const DraftFile&) = delete;
  DraftFile& operator=(const DraftFile&) = delete;
  ~DraftFile();

  void write(std::string_view text);
  void commit();

 private:
  [[noreturn]] void refuse(std::error_code error) const;

  std::string path_;
  std::filesystem::path target_;  ///< With its links followed.
  std::filesystem::path draft_;   ///< Empty while there is nothing to remove.
  std::FILE* file_ = nullptr;
};

}  // namespace sightline::cli
