#include "shell/cli/lizards/grade/scratch_folder.hpp"

#include <random>
#include <string>

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;

/// A program may leave folders that even their owner cannot enter or empty.
void unlock(const fs::path& folder) {
  std::error_code error;
  if (!fs::is_directory(fs::symlink_status(folder, error))) return;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    unlock(at->path());
  }
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::random_device entropy;
  do {
    path_ = fs::absolute(fs::temp_directory_path()) / ("sightline-" + std::to_string(entropy()));
  } while (!fs::create_directory(path_));
  fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
  std::error_code error;
  fs::remove_all(path_, error);
  if (!error) return;
  unlock(path_);
  fs::remove_all(path_, error);
}

}  // namespace sightline::cli
