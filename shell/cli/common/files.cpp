#include "shell/cli/common/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "core/base/limits.hpp"
#include "shell/cli/common/console.hpp"
#include "shell/cli/common/exit_status.hpp"
#include "shell/cli/common/platform.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code last_error() {
  return {errno, std::generic_category()};
}

Parsed<std::string> unreadable(std::string message) {
  return {.value = {}, .error = {.line = 0, .message = std::move(message)}, .warnings = {}};
}

Parsed<std::string> too_large(std::size_t most_bytes) {
  return unreadable("the file is over the limit of " + std::to_string(most_bytes / kMegabyte) +
                    " MB");
}

Parsed<std::string> read_all(std::FILE* file, std::size_t most_bytes) {
  constexpr std::size_t kFirstGuess = 4096;
  const auto size = platform::size_of_regular_file(file);
  if (size > most_bytes) return too_large(most_bytes);
  // One byte to spare shows that the end has come.
  std::string bytes(size ? static_cast<std::size_t>(*size) + 1 : kFirstGuess, '\0');
  std::size_t filled = 0;
  while (true) {
    filled += std::fread(&bytes[filled], 1, bytes.size() - filled, file);
    if (filled > most_bytes) return too_large(most_bytes);
    if (filled < bytes.size()) break;
    bytes.resize(filled * 2 < most_bytes ? std::max(filled * 2, kFirstGuess) : most_bytes + 1);
  }
  if (std::ferror(file) != 0) return unreadable("cannot be read: " + last_error().message());
  bytes.resize(filled);
  return {.value = std::move(bytes), .error = {}, .warnings = {}};
}

/// Every transfer here is one large block, so a buffer would only be another copy.
File open(const fs::path& path, const char* mode) {
  File file(std::fopen(path.string().c_str(), mode));
  if (file) static_cast<void>(std::setvbuf(file.get(), nullptr, _IONBF, 0));
  return file;
}

[[noreturn]] void refuse_to_write(const std::string& path, std::error_code error) {
  throw Refusal(path + ": cannot be written: " + error.message());
}

std::error_code write_and_close(File file, std::string_view text) {
  if (!file || std::fwrite(text.data(), 1, text.size(), file.get()) != text.size()) {
    return last_error();
  }
  return std::fclose(file.release()) == 0 ? std::error_code() : last_error();
}

/// What a path names, once its links are followed.
struct Target {
  fs::path path;
  fs::file_status status;
  /// A device, a pipe, or an open stream such as /dev/stdout: there is no file to replace.
  bool is_stream = false;
};

Target find_target(const std::string& path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  Target target{.path = path, .status = fs::symlink_status(path, error)};
  for (int links = 0; fs::is_symlink(target.status); ++links) {
    if (links == kMostLinks) {
      refuse_to_write(path, std::make_error_code(std::errc::too_many_symbolic_link_levels));
    }
    const fs::path folder = fs::absolute(target.path).parent_path();
    if (fs::canonical(folder, error).string().starts_with("/proc/")) {
      return {.path = path, .status = {}, .is_stream = true};
    }
    target.path = folder / fs::read_symlink(target.path, error);
    target.status = fs::symlink_status(target.path, error);
  }
  if (fs::is_directory(target.status)) {
    refuse_to_write(path, std::make_error_code(std::errc::is_a_directory));
  }
  target.is_stream = fs::is_other(target.status);
  if (fs::exists(target.status) && !platform::may_write(target.path)) {
    refuse_to_write(path, last_error());
  }
  return target;
}

/// Writes beside the target and renames, which no failure or kill can leave half done.
std::error_code replace(const Target& target, std::string_view text) {
  const platform::HeldSignals held;  // Or Ctrl-C would leave the draft behind.
  fs::path draft = target.path;
  File file;
  for (int attempt = 0; !file; ++attempt) {
    draft.replace_filename(".sightline-" + std::to_string(attempt) + ".tmp");
    file = open(draft, "wbx");
    if (!file && errno != EEXIST) return last_error();
  }
  std::error_code ignored;
  // Some file systems have no permissions to keep.
  if (fs::exists(target.status)) fs::permissions(draft, target.status.permissions(), ignored);
  std::error_code error = write_and_close(std::move(file), text);
  if (!error) fs::rename(draft, target.path, error);
  if (error) fs::remove(draft, ignored);
  return error;
}

}  // namespace

Parsed<std::string> read_bytes(const std::string& path, std::size_t most_bytes) {
  if (path == "-") return read_all(stdin, most_bytes);
  const File file = open(path, "rb");
  if (!file) return unreadable("cannot be read: " + last_error().message());
  return read_all(file.get(), most_bytes);
}

void write_file(const std::string& path, std::string_view text) {
  if (path == "-") {
    print(text);
    return;
  }
  const Target target = find_target(path);
  const std::error_code error =
      target.is_stream ? write_and_close(open(target.path, "ab"), text) : replace(target, text);
  if (error) refuse_to_write(path, error);
}

void make_folder(const std::string& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) refuse_to_write(path, error);
}

void check_writable(const std::string& path) {
  if (path == "-") return;
  const Target target = find_target(path);
  if (!target.is_stream && !platform::may_write(target.path.parent_path() / ".")) {
    refuse_to_write(path, last_error());
  }
}

}  // namespace sightline::cli
