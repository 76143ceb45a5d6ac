#include "shell/io/files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <memory>
#include <utility>

#include "core/base/limits.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/console.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/interrupt.hpp"

namespace sightline {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse_to_write(const std::string& path,
                                  std::error_code error = {errno, std::generic_category()}) {
  throw Refusal(path + ": cannot be written: " + error.message());
}

/// The file to replace, with links followed even to one that is not there yet. Empty for a device,
/// a pipe, or an open stream such as /dev/stdout.
fs::path target_of(const std::string& path) {
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (error && status.type() != fs::file_type::not_found) refuse_to_write(path, error);
  if (fs::is_directory(status)) refuse_to_write(path, make_error_code(std::errc::is_a_directory));
  if (fs::exists(status) && access(path.c_str(), W_OK) != 0) refuse_to_write(path);
  fs::path target = fs::absolute(path);
  for (; fs::is_symlink(target, error); target = target.parent_path() / fs::read_symlink(target)) {
    if (fs::canonical(target.parent_path()).string().starts_with("/proc/")) return {};
  }
  return fs::is_other(status) ? fs::path() : target;
}

}  // namespace

Parsed<std::string> read_bytes(const std::string& path, std::size_t most_bytes) {
  const auto close = [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(
      path == "-" ? stdin : std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::error_code unsized;
  std::uintmax_t size = fs::file_size(path, unsized);
  if (unsized || path == "-") size = 0;
  if (size <= most_bytes) bytes.reserve(size);
  std::array<char, 1 << 16> block;
  while (file && size <= most_bytes) {
    const std::size_t got = std::fread(block.data(), 1, block.size(), file.get());
    if (got == 0) break;
    size = bytes.size() + got;
    if (size <= most_bytes) bytes.append(block.data(), got);
  }
  Parsed<std::string> result;
  if (!file || std::ferror(file.get()) != 0) {
    result.error.message = fmt::format("cannot be read: {}", std::strerror(errno));
  } else if (size > most_bytes) {
    result.error.message =
        fmt::format("the file is over the limit of {} MB", most_bytes / kMegabyte);
  } else {
    result.value = std::move(bytes);
  }
  return result;
}

DraftFile::DraftFile(std::string path) : path_(std::move(path)) {
  if (path_ == "-") return;
  target_ = target_of(path_);
  if (target_.empty()) {
    file_ = std::fopen(path_.c_str(), "ab");
    if (file_ == nullptr) refuse_to_write(path_);
    return;
  }
  defer_interrupts();  // Otherwise Ctrl-C would end the program and leave the draft behind.
  for (int attempt = 0; file_ == nullptr; ++attempt) {
    draft_ = target_.parent_path() / fmt::format(".sightline-{}-{}.tmp", getpid(), attempt);
    file_ = std::fopen(draft_.string().c_str(), "wbx");
    if (file_ == nullptr && errno != EEXIST) refuse_to_write(path_);
  }
  std::error_code ignored;  // Some file systems have no permissions to keep.
  if (fs::exists(target_)) fs::permissions(draft_, fs::status(target_).permissions(), ignored);
}

DraftFile::~DraftFile() {
  if (file_ != nullptr) static_cast<void>(std::fclose(file_));
  if (!draft_.empty()) static_cast<void>(std::remove(draft_.string().c_str()));
}

void DraftFile::write(std::string_view text) {
  if (path_ == "-") return print(text);
  if (!text.empty() && std::fwrite(text.data(), text.size(), 1, file_) != 1) refuse_to_write(path_);
}

void DraftFile::commit() {
  if (file_ != nullptr && std::fclose(std::exchange(file_, nullptr)) != 0) refuse_to_write(path_);
  std::error_code error;
  if (!draft_.empty()) fs::rename(draft_, target_, error);
  if (error) refuse_to_write(path_, error);
  draft_.clear();
}

void write_file(const std::string& path, std::string_view text) {
  DraftFile file(path);
  file.write(text);
  file.commit();
}

void update_file(const std::string& path, std::string_view text) {
  std::error_code absent;
  const bool may_match = path != "-" && fs::file_size(path, absent) == text.size();
  if (!may_match || read_bytes(path, text.size()).value != text) write_file(path, text);
}

void reserve_output(const std::string& path, std::span<const std::string> replaceable) {
  const fs::path target = path == "-" ? fs::path() : target_of(path);
  if (!target.empty() && access((target.parent_path() / ".").string().c_str(), W_OK) != 0) {
    refuse_to_write(path);
  }
  claim_output(path, replaceable);
}

}  // namespace sightline
