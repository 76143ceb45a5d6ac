#include "shell/cli/common/platform.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <thread>

#ifdef _WIN32
#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace sightline::cli::platform {

constexpr int kUsualColumns = 80;

int core_count() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

#ifdef _WIN32

void prepare_streams() {
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
}

bool is_terminal(std::FILE* stream) {
  return _isatty(_fileno(stream)) != 0;
}

void write_error(std::string_view text) {
  _write(2, text.data(), static_cast<unsigned>(text.size()));
}

int terminal_columns() {
  return kUsualColumns;
}

std::optional<std::uint64_t> size_of_regular_file(std::FILE* file) {
  struct _stat64 status{};
  if (_fstat64(_fileno(file), &status) != 0 || (status.st_mode & _S_IFREG) == 0) return {};
  return status.st_size;
}

bool may_write(const std::filesystem::path& path) {
  constexpr int kWriteAccess = 2;
  return _waccess(path.c_str(), kWriteAccess) == 0;
}

HeldSignals::HeldSignals() = default;
HeldSignals::~HeldSignals() = default;

#else

void prepare_streams() {
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

bool is_terminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0;
}

void write_error(std::string_view text) {
  [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

int terminal_columns() {
  winsize size{};
  const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : kUsualColumns;
}

std::optional<std::uint64_t> size_of_regular_file(std::FILE* file) {
  struct stat status = {};
  if (fstat(fileno(file), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  return status.st_size;
}

bool may_write(const std::filesystem::path& path) {
  return access(path.c_str(), W_OK) == 0;
}

HeldSignals::HeldSignals() {
  sigset_t all;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before_);
}

HeldSignals::~HeldSignals() {
  pthread_sigmask(SIG_SETMASK, &before_, nullptr);
}

#endif

}  // namespace sightline::cli::platform
