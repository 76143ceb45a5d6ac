#include "shell/io/scratch_folder.hpp"

#include <random>
#include <string>

#include "shell/io/exit_status.hpp"
#include "shell/io/system.hpp"

namespace sightline {
namespace {

namespace fs = std::filesystem;

/// Gives the owner full rights to `folder` and every folder in it, so that they can be removed. A
/// student's program may leave folders that even their owner cannot enter or empty.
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
  try {
    do {
      path_ = fs::canonical(fs::temp_directory_path()) / ("sightline-" + std::to_string(entropy()));
    } while (!fs::create_directory(path_));
  } catch (const fs::filesystem_error& error) {
    throw Refusal("cannot make a scratch folder: " + error.code().message() + "; set " +
                  kTemporaryVariable + " to a folder that can be written");
  }
  fs::permissions(path_, fs::perms::owner_all);
}

ScratchFolder::~ScratchFolder() {
  std::error_code error;
  fs::remove_all(path_, error);
  if (!error) return;
  unlock(path_);
  fs::remove_all(path_, error);
}

}  // namespace sightline
