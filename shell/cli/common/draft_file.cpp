#include "shell/cli/common/draft_file.hpp"

#include <cerrno>
#include <utility>

#include "shell/cli/common/console.hpp"
#include "shell/cli/common/exit_status.hpp"
#include "shell/cli/common/files.hpp"

namespace sightline::cli {

namespace fs = std::filesystem;

DraftFile::DraftFile(std::string path) : path_(std::move(path)) {
  if (path_ == "-") return;
  check_writable(path_);
  std::error_code error;
  const fs::file_status status = fs::status(path_, error);
  if (fs::is_other(status)) {
    file_ = std::fopen(path_.c_str(), "ab");
    if (file_ == nullptr) refuse({errno, std::generic_category()});
    return;
  }
  target_ = fs::weakly_canonical(path_, error);
  if (error) refuse(error);
  for (int attempt = 0; file_ == nullptr; ++attempt) {
    draft_ = target_.parent_path() / (".sightline-" + std::to_string(attempt) + ".tmp");
    file_ = std::fopen(draft_.string().c_str(), "wbx");
    if (file_ == nullptr && errno != EEXIST) refuse({errno, std::generic_category()});
  }
  // Some file systems have no permissions to keep.
  if (fs::exists(status)) fs::permissions(draft_, status.permissions(), error);
}

DraftFile::~DraftFile() {
  if (file_ != nullptr) static_cast<void>(std::fclose(file_));
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void DraftFile::write(std::string_view text) {
  if (path_ == "-") return print(text);
  if (std::fwrite(text.data(), 1, text.size(), file_) != text.size()) {
    refuse({errno, std::generic_category()});
  }
}

void DraftFile::commit() {
  if (path_ == "-") return;
  if (std::fclose(std::exchange(file_, nullptr)) != 0) refuse({errno, std::generic_category()});
  std::error_code error;
  if (!draft_.empty()) fs::rename(draft_, target_, error);
  if (error) refuse(error);
  draft_.clear();
}

void DraftFile::refuse(std::error_code error) const {
  throw Refusal(path_ + ": cannot be written: " + error.message());
}

}  // namespace sightline::cli
