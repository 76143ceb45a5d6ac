#include "shell/grader/run/posix/process_tree.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "core/base/limits.hpp"
#include "core/text/text_reader.hpp"
#include "shell/io/files.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// The fields of /proc/PID/stat that the grader uses. See proc(5).
struct Status {
  bool is_awake = false;
  pid_t parent = 0;
  /// The processor time of the process and of the children that it has waited for, in clock ticks.
  std::uint64_t ticks = 0;
  std::uint64_t threads = 0;
  std::uint64_t resident_pages = 0;
};

fs::path folder_of(pid_t process) {
  return "/proc/" + std::to_string(process);
}

/// The entries of a folder in /proc. A process may end at any moment, so an error only cuts the
/// list short.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    entries.push_back(at->path());
  }
  return entries;
}

std::string text_of(const fs::path& file) {
  return read_bytes(file.string(), kMegabyte).value.value_or("");
}

std::optional<Status> status_in(const fs::path& folder) {
  const std::string text = text_of(folder / "stat");
  // The second field is the program's name in brackets, and may hold anything.
  const std::size_t name_end = text.rfind(") ");
  if (name_end == std::string::npos) return std::nullopt;
  CellReader fields(std::string_view(text).substr(name_end + 2));
  const std::string_view state = fields.next();
  // The first field of /proc/PID/stat that is read as a number. Fields are numbered from 1, as in
  // proc(5), and the first three are the id, the name and the state.
  constexpr int kFirstNumber = 4;
  // The last field of /proc/PID/stat that is needed: the number of resident pages.
  constexpr int kLastUsed = 24;
  std::vector<std::uint64_t> field(kLastUsed + 1);
  for (int index = kFirstNumber; index <= kLastUsed; ++index) {
    field[index] = whole_number(fields.next()).value_or(0);
  }
  return Status{.is_awake = state == "R" || state == "D",
                .parent = static_cast<pid_t>(field[4]),
                .ticks = field[14] + field[15] + field[16] + field[17],
                .threads = field[20],
                .resident_pages = field[24]};
}

bool any_thread_is_awake(pid_t process) {
  return std::ranges::any_of(entries_of(folder_of(process) / "task"), [](const fs::path& thread) {
    return status_in(thread).value_or(Status()).is_awake;
  });
}

}  // namespace

void ProcessTree::find_new_members() {
  std::set<pid_t> alive;
  for (const fs::path& entry : entries_of("/proc")) {
    if (const auto id = whole_number(entry.filename().native())) alive.insert(*id);
  }
  // Processes that have ended are forgotten, since their ids may pass to new ones.
  const auto has_ended = [&](pid_t process) { return !alive.contains(process); };
  std::erase_if(members_, has_ended);
  std::erase_if(unrelated_, has_ended);
  std::set<pid_t> ours(members_.begin(), members_.end());
  ours.insert(getpid());

  std::map<pid_t, pid_t> parents;
  for (const pid_t process : alive) {
    if (ours.contains(process) || unrelated_.contains(process)) continue;
    if (const auto status = status_in(folder_of(process))) parents[process] = status->parent;
  }
  // Files a new process as a descendant or as unrelated, as its parent is. If its parent has just
  // ended, it stays unfiled until a later call sees the parent that adopted it.
  const auto place = [&](const auto& newcomer) {
    const auto [process, parent] = newcomer;
    if (ours.contains(parent)) {
      members_.push_back(process);
      return ours.insert(process).second;
    }
    return (parent == 0 || unrelated_.contains(parent)) && unrelated_.insert(process).second;
  };
  while (std::erase_if(parents, place) > 0) {
  }
}

ProcessTree::Sample ProcessTree::sample() {
  find_new_members();
  Sample total;
  // A child's time passes to its parent when it ends. Parents are read first, so that this time may
  // be missed once, but is never counted twice.
  for (const pid_t member : members_) {
    const Status status = status_in(folder_of(member)).value_or(Status());
    total.threads += status.threads;
    total.seconds += static_cast<double>(status.ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
    total.resident_bytes += status.resident_pages * getpagesize();
    total.is_awake =
        total.is_awake || status.is_awake || (status.threads > 1 && any_thread_is_awake(member));
  }
  return total;
}

std::uint64_t ProcessTree::proportional_bytes() const {
  constexpr std::string_view kLabel = "\nPss:";
  std::uint64_t kilobytes = 0;
  for (const pid_t member : members_) {
    const std::string sizes = text_of(folder_of(member) / "smaps_rollup");
    if (const std::size_t at = sizes.find(kLabel); at != std::string::npos) {
      CellReader line(std::string_view(sizes).substr(at + kLabel.size()));
      kilobytes += whole_number(line.next()).value_or(0);
    } else {
      // Some containers' kernels do not give Pss, so shared pages are counted in full there.
      kilobytes +=
          status_in(folder_of(member)).value_or(Status()).resident_pages * getpagesize() >> 10;
    }
  }
  return kilobytes << 10;
}

std::uint64_t ProcessTree::unlinked_bytes() const {
  // The bytes in each of the blocks that `stat` counts in `st_blocks`.
  constexpr std::uint64_t kBlockBytes = 512;
  std::set<std::pair<dev_t, ino_t>> counted;
  std::uint64_t bytes = 0;
  for (const pid_t member : members_) {
    for (const fs::path& open_file : entries_of(folder_of(member) / "fd")) {
      struct stat file{};
      if (stat(open_file.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0 &&
          counted.emplace(file.st_dev, file.st_ino).second) {
        bytes += file.st_blocks * kBlockBytes;
      }
    }
  }
  return bytes;
}

void ProcessTree::kill_all() {
  find_new_members();
  for (const pid_t member : members_) kill(member, SIGKILL);
}

}  // namespace sightline::grader
