#include "shell/cli/lizards/grade/process.hpp"

#include "shell/cli/common/exit_status.hpp"

#ifdef _WIN32

namespace sightline::cli {

void require_processes() {
  throw Refusal("running students' programs needs Linux or macOS; on Windows, use WSL");
}

void give_to_nobody(const std::filesystem::path& /*folder*/) {
  require_processes();
}

ProcessResult run_process(const ProcessRequest& /*request*/) {
  require_processes();
  return {};
}

}  // namespace sightline::cli

#else

#include <fmt/format.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

#include "core/base/limits.hpp"
#include "core/base/run_control.hpp"
#include "core/base/safe_text.hpp"
#include "core/base/text_reader.hpp"
#include "shell/cli/lizards/grade/session.hpp"

namespace sightline::cli {
namespace {

using Ending = ProcessResult::Ending;

constexpr std::chrono::milliseconds kGlance{10};
constexpr double kSecondsBetweenWeighings = 0.02;

std::uint64_t peak_bytes(const rusage& usage) {
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return static_cast<std::uint64_t>(usage.ru_maxrss) << 10;
#endif
}

/// Catches a peak that fell between two weighings. A child's peak starts from the size of the
/// process that forked it, so only a peak above ours is its own.
bool peaked_over(const rusage& child, std::uint64_t limit) {
  rusage own{};
  getrusage(RUSAGE_SELF, &own);
  return peak_bytes(child) > std::max(limit, peak_bytes(own));
}

/// Compilers and Java give the cause first, as "error:" or "Exception in", and so does C++ for an
/// exception; Python gives it last.
std::string most_telling_line(const std::string& errors) {
  constexpr std::size_t kLongest = 200;
  std::string_view chosen;
  LineReader lines(errors);
  while (const auto line = lines.next()) {
    chosen = line->text;
    if (chosen.find("error:") != std::string_view::npos || chosen.starts_with("Exception in") ||
        chosen.starts_with("terminate called") || chosen.starts_with("libc++abi:")) {
      break;
    }
  }
  return printable(chosen.substr(0, kLongest));
}

std::string describe_failure(int status, const std::string& errors) {
  // A shell reports its child's signal as an exit status.
  constexpr int kSignalled = 128;
  constexpr int kLastClassicSignal = 31;
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : kSignalled + WTERMSIG(status);
  const int signal = code - kSignalled;
  const std::string how =
      signal > 0 && signal <= kLastClassicSignal
          ? fmt::format("was ended by signal {} ({})", signal, strsignal(signal))
          : fmt::format("ended with exit status {}", code);
  const std::string line = most_telling_line(errors);
  return line.empty() || how.find(line) != std::string::npos ? how : how + ": " + line;
}

}  // namespace

void require_processes() {}

void give_to_nobody(const std::filesystem::path& folder) {
  const auto give = [](const std::filesystem::path& path) {
    if (lchown(path.c_str(), kNobody, kNobody) == 0) return;
    throw std::system_error(errno, std::generic_category(), "cannot hand over " + path.string());
  };
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) give(entry);
  give(folder);
}

ProcessResult run_process(const ProcessRequest& request) {
  const ProcessLimits& limits = request.limits;
  const std::uint64_t most_bytes = limits.resident_megabytes * kMegabyte;
  const std::string too_much = fmt::format("used over {} MB of memory", limits.resident_megabytes);
  Session session(request);
  const Stopwatch stopwatch;
  for (double weighed = 0; !session.leader_has_ended(); session.listen(kGlance)) {
    const double seconds = stopwatch.seconds();
    if (request.interrupt != nullptr && *request.interrupt) {
      return {Ending::Interrupted, "was interrupted", seconds, ""};
    }
    if (seconds > limits.seconds) {
      return {Ending::TimedOut, fmt::format("was still running after {} s", limits.seconds),
              seconds, session.errors()};
    }
    if (seconds < weighed + kSecondsBetweenWeighings) continue;
    weighed = seconds;
    if (session.resident_bytes() > most_bytes) return {Ending::Failed, too_much, seconds, ""};
  }
  const double seconds = stopwatch.seconds();
  const Session::Exit exit = session.end();
  if (peaked_over(exit.usage, most_bytes)) return {Ending::Failed, too_much, seconds, ""};
  if (exit.status == 0) return {Ending::Succeeded, "", seconds, ""};
  session.listen({});  // One read empties the pipe.
  return {Ending::Failed, describe_failure(exit.status, session.errors()), seconds,
          session.errors()};
}

}  // namespace sightline::cli

#endif
