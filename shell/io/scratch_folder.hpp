#pragma once

#include <filesystem>

namespace sightline {

/// A new, private folder among the system's temporary files, removed with all that is in it.
class ScratchFolder {
 public:
  /// Makes the folder. Throws `Refusal` if it cannot.
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  /// The folder's absolute path, with no link in it.
  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace sightline
