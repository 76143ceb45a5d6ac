#include "shell/cli/common/console.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "core/base/safe_text.hpp"
#include "shell/cli/common/exit_status.hpp"
#include "shell/cli/common/platform.hpp"

namespace sightline::cli {
namespace {

constexpr std::string_view kClearLine = "\r\x1B[K";

std::atomic<bool>& progress_is_shown() {
  static std::atomic<bool> shown{false};
  return shown;
}

bool put(std::string_view text, std::FILE* stream) {
  return text.empty() || (std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
                          std::fflush(stream) == 0);
}

}  // namespace

void print(std::string_view text) {
  wipe_progress();
  if (!put(text, stdout)) {
    throw Refusal("standard output: cannot be written: " + std::generic_category().message(errno));
  }
}

void tell(std::string_view line) {
  wipe_progress();
  put(printable(line) + '\n', stderr);
}

bool is_terminal(std::FILE* stream) {
  return platform::is_terminal(stream);
}

void show_progress(std::string_view line) {
  if (!is_terminal(stderr)) return;
  // A line that wraps could not be wiped.
  const auto room = static_cast<std::size_t>(platform::terminal_columns() - 1);
  progress_is_shown() = true;  // First, since Ctrl-C may come the moment the line is out.
  put(std::string(kClearLine) + printable(line.substr(0, room)), stderr);
}

void wipe_progress() {
  if (progress_is_shown().exchange(false)) platform::write_error(kClearLine);
}

}  // namespace sightline::cli
