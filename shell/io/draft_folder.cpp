#include "shell/io/draft_folder.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <utility>
#include <vector>

#include "shell/io/exit_status.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline {
namespace {

namespace fs = std::filesystem;

/// The subfolder of the hidden draft that holds the files, and is moved into place at the end. It
/// has the usual permissions, while the draft around it is open only to its owner.
constexpr const char* kContents = "contents";

std::error_code last_error() {
  return {errno == 0 ? EIO : errno, std::generic_category()};
}

}  // namespace

DraftFolder::DraftFolder(std::string path) : path_(std::move(path)) {
  std::error_code error;
  target_ = fs::absolute(path_, error);
  if (!error) target_ = fs::weakly_canonical(target_, error);
  check(error);
  // Drops a slash from the end of the path.
  if (!target_.has_filename()) target_ = target_.parent_path();
  nearest_existing_ = target_;
  while (!fs::exists(fs::symlink_status(nearest_existing_, error)) &&
         nearest_existing_.has_relative_path()) {
    nearest_existing_ = nearest_existing_.parent_path();
  }
  if (!fs::is_directory(nearest_existing_, error)) {
    check(error ? error : make_error_code(std::errc::not_a_directory));
  }
  if (nearest_existing_ == target_) refuse_unless_empty();
  if (access(nearest_existing_.string().c_str(), W_OK) != 0) check(last_error());
}

DraftFolder::~DraftFolder() {
  std::error_code ignored;
  if (!draft_.empty()) fs::remove_all(draft_, ignored);
}

void DraftFolder::check(std::error_code error) const {
  if (error) throw Refusal(path_ + ": cannot be written: " + error.message());
}

void DraftFolder::refuse_unless_empty() const {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(target_, error)) {
    if (entry.path() == draft_) continue;
    throw Refusal(fmt::format("{}: already holds files, such as {}; name a new or empty folder",
                              path_, entry.path().filename().string()));
  }
  check(error);
}

void DraftFolder::make_draft() {
  defer_interrupts();  // Otherwise Ctrl-C would end the program and leave the draft behind.
  std::error_code error;
  for (int attempt = 0; draft_.empty(); ++attempt) {
    const fs::path draft =
        nearest_existing_ / fmt::format(".sightline-{}-{}.draft", getpid(), attempt);
    if (fs::create_directory(draft, error)) draft_ = draft;
    check(error);
  }
  fs::permissions(draft_, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                  error);  // An error is ignored, since some file systems have no permissions.
  if (nearest_existing_ != target_) return;
  // The draft was made inside the folder to fill, and is now moved out beside it. It stays inside
  // only if the parent is on another disk, or cannot be written.
  const fs::path beside = target_.parent_path() / draft_.filename();
  fs::rename(draft_, beside, error);
  if (!error) draft_ = beside;
}

void DraftFolder::write(const fs::path& name, std::string_view text) {
  if (draft_.empty()) make_draft();
  stop_if_interrupted();
  const fs::path path = draft_ / kContents / name;
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  check(error);
  errno = 0;
  std::ofstream file(path, std::ios::binary);
  file << text;
  file.close();
  if (!file) check(last_error());
}

void DraftFolder::move_entries(const fs::path& last) const {
  const fs::path contents = draft_ / kContents;
  std::vector<fs::path> names;
  for (const auto& entry : fs::directory_iterator(contents)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names, {}, [&](const fs::path& name) { return std::pair(name == last, name); });
  for (std::size_t moved = 0; moved < names.size(); ++moved) {
    std::error_code error;
    fs::rename(contents / names[moved], target_ / names[moved], error);
    std::error_code ignored;
    while (error && moved > 0) fs::remove_all(target_ / names[--moved], ignored);
    check(error);
  }
}

void DraftFolder::commit(const fs::path& last) {
  stop_if_interrupted();
  std::error_code error;
  if (fs::exists(target_, error)) {
    refuse_unless_empty();  // Checked again, since files may have been put there meanwhile.
    move_entries(last);
    return;
  }
  fs::create_directories(target_.parent_path(), error);
  if (!error) fs::rename(draft_ / kContents, target_, error);
  check(error);
}

}  // namespace sightline
