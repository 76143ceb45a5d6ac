#include "shell/io/folders.hpp"

#include <algorithm>
#include <map>

#include "core/text/text_reader.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/system.hpp"

namespace sightline {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDigits = "0123456789";

void add_files(const fs::path& root, const fs::path& inside, std::vector<fs::path>& files) {
  for (const auto& entry : list_in_order(root / inside)) {
    const fs::file_status status = entry.symlink_status();
    if (fs::is_directory(status)) add_files(root, inside / entry.path().filename(), files);
    if (fs::is_regular_file(status)) files.push_back(inside / entry.path().filename());
  }
}

}  // namespace

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of(kDigits) == std::string_view::npos;
}

std::string name_of(const fs::path& path) {
  return path.filename().string();
}

std::string natural_key(const std::string& name) {
  // Each number is padded with zeros to this many digits, which any 64-bit number fits in.
  constexpr std::size_t kWidth = 20;
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of(kDigits, at), name.size()) - at;
    if (digits > 0 && digits < kWidth) key.append(kWidth - digits, '0');
    key.append(name, at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return lower_case(key) + '\0' + name;
}

bool is_junk_file(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "Thumbs.db" ||
         name == "desktop.ini";
}

std::string archive_stem(const fs::path& path) {
  std::string name = name_of(path);
  for (const std::string_view ending :
       {".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"}) {
    if (lower_case(name).ends_with(ending)) return name.substr(0, name.size() - ending.size());
  }
  return name;
}

bool is_archive(const fs::path& path) {
  std::error_code absent;
  return archive_stem(path) != name_of(path) && fs::is_regular_file(path, absent);
}

std::vector<fs::directory_entry> list(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    if (!is_junk_file(name_of(at->path()))) entries.push_back(*at);
  }
  if (error) throw Refusal(folder.string() + ": cannot be read as a folder: " + error.message());
  return entries;
}

std::vector<fs::directory_entry> list_in_order(const fs::path& folder) {
  std::map<std::string, fs::directory_entry> sorted;
  for (const auto& entry : list(folder)) sorted.emplace(natural_key(name_of(entry.path())), entry);
  std::vector<fs::directory_entry> entries;
  for (const auto& [key, entry] : sorted) entries.push_back(entry);
  return entries;
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  add_files(folder, {}, files);
  return files;
}

void copy_tree(const fs::path& from, const fs::path& to) {
  const fs::file_status status = fs::symlink_status(from);
  if (!fs::is_directory(status) || !fs::is_directory(fs::symlink_status(to))) fs::remove_all(to);
  if (fs::is_directory(status)) {
    fs::create_directory(to);
    for (const auto& entry : fs::directory_iterator(from)) {
      const std::string name = name_of(entry.path());
      if (name != ".git" && name != "__MACOSX") copy_tree(entry.path(), to / name);
    }
  } else if (fs::is_symlink(status)) {
    fs::copy_symlink(from, to);
  } else if (fs::is_regular_file(status)) {
    fs::copy_file(from, to);
    // Only the ordinary permissions are copied, so a student's file cannot become set-user-id.
    fs::permissions(to, (status.permissions() & fs::perms::all) | fs::perms::owner_write);
    // The file's time is kept, or `make run` would build the program again.
    fs::last_write_time(to, fs::last_write_time(from));
  }
}

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

bool is_within_any(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::ranges::any_of(folders, [&](const fs::path& each) { return is_within(path, each); });
}

fs::path rebased(const fs::path& path, const fs::path& from, const fs::path& to) {
  return path.is_absolute() ? path : fs::proximate(fs::absolute(from / path), fs::absolute(to));
}

std::vector<fs::path> split_folders(std::string_view folders) {
  std::vector<fs::path> paths;
  while (!folders.empty()) {
    const std::string_view first = folders.substr(0, folders.find(kOnWindows ? ';' : ':'));
    if (!first.empty()) paths.emplace_back(first);
    folders.remove_prefix(std::min(first.size() + 1, folders.size()));
  }
  return paths;
}

std::uintmax_t free_bytes(const std::filesystem::path& path) {
  const std::filesystem::space_info space = std::filesystem::space(path);
  // For a full disk, libc++ gives the largest number in place of 0.
  return space.available > space.capacity ? 0 : space.available;
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw Refusal(path + ": cannot be written: " + error.message());
}

}  // namespace sightline
