#include "shell/io/console.hpp"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

#include <fmt/format.h>

#include <atomic>
#include <csignal>
#include <cstring>

#include "core/text/safe_text.hpp"
#include "shell/io/exit_status.hpp"

namespace sightline {
namespace {

/// Progress is wiped with spaces, since not every console knows the ANSI code for it.
const std::string kBlank(79, ' ');
std::atomic<std::size_t> progress_width{0};

void write_error(std::string_view text) {
  [[maybe_unused]] const auto written = write(2, text.data(), static_cast<unsigned>(text.size()));
}

}  // namespace

void prepare_streams() {
#ifdef _WIN32
  for (const int stream : {0, 1, 2}) _setmode(stream, _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
#else
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

void print(std::string_view text) {
  wipe_progress();
  if (text.empty()) return;
  if (std::fwrite(text.data(), text.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
    throw Refusal(fmt::format("standard output: cannot be written: {}", std::strerror(errno)));
  }
}

void tell(std::string_view line) {
  wipe_progress(printable(line) + '\n');
}

void show_progress(std::string_view line) {
  if (!is_terminal(stderr)) return;
  std::size_t width = kBlank.size();
#ifdef TIOCGWINSZ
  winsize size{};  // The line is cut to the terminal's width: if it wrapped, it could not be wiped.
  if (ioctl(2, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
    width = std::min<std::size_t>(width, size.ws_col - 1);
#endif
  // Set before the line is written, so that a Ctrl-C straight afterwards wipes all of it.
  progress_width = width;
  write_error(fmt::format("{:<{}}\r", printable(line.substr(0, width)), width));
}

void wipe_progress(std::string_view text) {
  if (const std::size_t width = progress_width.exchange(0)) {
    for (const std::string_view part : {{"\r"}, std::string_view(kBlank.data(), width), {"\r"}})
      write_error(part);
  }
  if (!text.empty()) write_error(text);
}

}  // namespace sightline
