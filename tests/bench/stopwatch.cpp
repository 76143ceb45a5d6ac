// stopwatch REPORT COMMAND...: runs a command, and writes to the file REPORT its wall and CPU
// seconds and its peak memory in bytes. Python cannot measure these itself: a child inherits its
// parent's peak, and Python takes longer to start a process than a small case takes to solve.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <fstream>

namespace {

#ifdef __APPLE__
constexpr long kBytesPerRssUnit = 1;
#else
constexpr long kBytesPerRssUnit = 1024;
#endif
constexpr int kCouldNotRun = 127;
constexpr int kSignalBase = 128;

double seconds(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

int main(int argc, char** argv, char** environment) {
  if (argc < 3) return kCouldNotRun;
  const auto start = std::chrono::steady_clock::now();
  pid_t child = 0;
  int status = 0;
  rusage usage{};
  if (posix_spawnp(&child, argv[2], nullptr, nullptr, argv + 2, environment) != 0 ||
      wait4(child, &status, 0, &usage) != child) {
    return kCouldNotRun;
  }
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  std::ofstream(argv[1]) << wall.count() << ' ' << seconds(usage.ru_utime) + seconds(usage.ru_stime)
                         << ' ' << usage.ru_maxrss * kBytesPerRssUnit << '\n';
  return WIFEXITED(status) ? WEXITSTATUS(status) : kSignalBase + WTERMSIG(status);
}
