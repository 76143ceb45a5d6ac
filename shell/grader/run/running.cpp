#include "shell/grader/run/running.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "core/base/limits.hpp"
#include "shell/grader/run/messages.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Ending = ProcessResult::Ending;
using lizards::Verdict;

/// With less room than this, in bytes, the scratch disk counts as full.
constexpr std::uintmax_t kLeastRoom = kMegabyte;
/// The status of a process that was killed, as the kernel kills one when memory runs out.
constexpr int kKilled = 128 + 9;

std::uintmax_t room_for_scratch() {
  return free_bytes(fs::temp_directory_path());
}

/// The megabytes of the scratch disk that each of `jobs` may use. Half of the free room is left for
/// the grader's own copies, and for what a run writes between two measurements.
std::uint64_t disk_share_of(int jobs) {
  const ScratchFolder trial;  // Throws `Refusal` if the scratch disk cannot be written.
  const std::uintmax_t room = room_for_scratch();
  if (room < 2 * kLeastRoom) {
    throw Refusal(fs::temp_directory_path().string() +
                  ": the disk is full, so nothing was run; set " + kTemporaryVariable +
                  " to a folder with room");
  }
  return std::max<std::uint64_t>(1, room / 2 / jobs / kMegabyte);
}

/// Whether no part of `path` is a link. A program could leave a link to the answers, which it
/// cannot reach itself, for the grader to follow.
bool has_no_links(const fs::path& path) {
  std::error_code absent;
  return fs::canonical(path, absent) == path;
}

/// Fills `scratch` with input.txt and, if the program needs it, a copy of the student's folder.
/// Returns the folder in which the program is to start.
fs::path prepare_run_folder(const fs::path& scratch, const Executable& executable,
                            const std::string& input) {
  fs::path folder = scratch;
  if (executable.inside) {
    copy_tree(executable.folder, scratch);
    if (!executable.inside->empty()) folder /= *executable.inside;
    if (!has_no_links(folder)) throw Refusal("the build took away the program's own folder");
    // The student may have handed in these two files, left over from a run of their own.
    fs::remove_all(folder / "input.txt");
    fs::remove_all(folder / "output.txt");
  }
  write_file((folder / "input.txt").string(), input);
  return folder;
}

/// How many bytes of an output are kept. No way of writing an answer to `input` needs more.
std::size_t longest_answer(const std::string& input) {
  // The bytes of output allowed for each byte of the input, and so at least for each cell. That is
  // far more than a cell takes even as NumPy writes it, which is 25 bytes.
  constexpr std::size_t kMostBytesACell = 64;
  return std::max(kMegabyte, kMostBytesACell * input.size());
}

std::string start_of(const fs::path& file, std::size_t most_bytes) {
  std::error_code ignored;  // The program may have left the file unreadable.
  fs::permissions(file, fs::perms::owner_read, fs::perm_options::add, ignored);
  std::string bytes(std::min<std::uintmax_t>(most_bytes, fs::file_size(file)), '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
    throw Refusal(name_of(file) + ": cannot be read");
  }
  return bytes;
}

/// Whether the folder has an output.txt of just that spelling. Windows and macOS would open
/// Output.txt by that name, and a grader on Linux would not.
bool has_output_file(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    if (at->path().filename() == "output.txt") return at->is_regular_file(error);
  }
  return false;
}

/// Looks for an answer that the program put elsewhere than output.txt: in the files written since
/// `started`, and then in what it printed. Sets `run.stray_answer` and `run.stray_place`.
void look_for_stray_answer(const fs::path& scratch, const fs::path& folder,
                           fs::file_time_type started, const std::string& printed,
                           std::size_t most_bytes, Run& run) {
  // The most new files that are read in search of an answer.
  constexpr int kMostLookedAt = 50;
  int looked_at = 0;
  std::error_code error;
  for (fs::recursive_directory_iterator at(scratch, error);
       !error && at != end(at) && looked_at < kMostLookedAt; at.increment(error)) {
    if (!fs::is_regular_file(at->symlink_status()) || at->last_write_time() < started) continue;
    ++looked_at;
    const std::string name = at->path().lexically_relative(folder).generic_string();
    if (run.find_answer_in_file(name, start_of(at->path(), most_bytes))) return;
  }
  run.find_answer_in_printed(printed);
}

void note_failure(const ProcessResult& result, const RunLimits& limits, std::uint64_t disk_share,
                  Run& run) {
  if (result.ending != Ending::Succeeded) {
    run.failure = {result.ending == Ending::TimedOut ? Verdict::Timeout : Verdict::Crash,
                   "the program " + with_cause(result)};
  } else if (!run.output) {
    run.fail_for_lack_of_output();
  } else {
    return;
  }
  run.errors = last_lines(result.errors);
  if (result.ending == Ending::OverDisk && disk_share < limits.disk_megabytes) {
    run.trouble =
        fmt::format("the disk had room for only {} MB a run, and it wrote more", disk_share);
  } else if (result.ending == Ending::Succeeded || result.ending == Ending::Failed) {
    run.trouble = what_is_lacking(run.errors);
  }
}

}  // namespace

Run failed_run(Verdict verdict, std::string reason, std::string trouble) {
  Run run;
  run.failure = {verdict, std::move(reason)};
  run.trouble = std::move(trouble);
  return run;
}

Runner::Runner(SandboxPlan plan, int jobs, const std::atomic<bool>* interrupt)
    : jobs_(jobs),
      disk_share_(disk_share_of(jobs)),
      sandbox_(std::move(plan), jobs),
      interrupt_(interrupt) {}

ProcessResult Runner::run_script(ScriptCall call) {
  call.interrupt = interrupt_;
  const bool is_disk_short = disk_share_ < call.limits.disk_megabytes;
  if (is_disk_short) call.limits.disk_megabytes = disk_share_;
  ProcessResult result = sandbox_.run(call);
  if (result.ending == Ending::Interrupted) throw Interruption();
  if (result.ending == Ending::Starved) throw std::runtime_error(result.reason);
  // A shortage of memory or disk is counted now, while this run's files still fill the disk, so
  // that another run that failed because of it is repeated even if it ends later.
  if (result.status == kKilled || (is_disk_short && result.ending == Ending::OverDisk) ||
      free_bytes(call.folder) < kLeastRoom) {
    ++shortages_;
  }
  return result;
}

/// Calls `attempt` beside other runs, and again alone if it throws, or returns false while the disk
/// or the memory was short. `attempt` returns true if no shortage could have caused its result.
/// This returns whether it was repeated.
bool Runner::repeat_alone_if_disturbed(const std::function<bool()>& attempt) {
  try {
    {
      const std::scoped_lock wait_for_turn(turnstile_);
    }
    const std::shared_lock beside_others(machine_);
    const std::size_t shortages = shortages_;
    if (attempt() || (shortages_ == shortages && room_for_scratch() >= kLeastRoom)) return false;
  } catch (const Interruption&) {
    throw;
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): it has another try below.
  }
  alone(attempt);
  return true;
}

void Runner::alone(const std::function<bool()>& attempt) {
  const std::scoped_lock turn(turnstile_);
  const std::scoped_lock whole_machine(machine_);
  if (!attempt() && room_for_scratch() < kLeastRoom) throw Refusal("the scratch disk is full");
}

Run Runner::run(const Executable& executable, const std::string& input, const RunLimits& limits) {
  Run run;
  bool was_just_late = false;
  const auto attempt = [&] {
    const ScratchFolder scratch;
    const fs::path folder = prepare_run_folder(scratch.path(), executable, input);
    const fs::file_time_type started = fs::last_write_time(folder / "input.txt");
    ++runs_;
    const ProcessResult result = run_script(
        {executable.script, executable.tools, scratch.path(), executable.inside.value_or(""),
         executable.inside ? executable.original_folder : executable.folder, limits});
    run = {};
    run.seconds = result.seconds;
    was_just_late = result.was_just_late;
    const fs::path output = folder / "output.txt";
    if (has_output_file(folder) && (!sandbox_.is_on() || has_no_links(output))) {
      run.output = start_of(output, longest_answer(input));
      if (fs::file_size(output) > kProgramLimits.file_bytes) {
        run.failure = {Verdict::Wrong, fmt::format("output.txt is over the limit of {} MB",
                                                   kProgramLimits.file_bytes / kMegabyte)};
        return true;
      }
    }
    const bool answered = run.output && lizards::is_an_answer(*run.output);
    if (!answered) {
      look_for_stray_answer(scratch.path(), folder, started, result.output, longest_answer(input),
                            run);
    }
    note_failure(result, limits, disk_share_, run);
    // A full disk may cut an answer short without the program's noticing. The cut falls at the end
    // of a block, so an answer whose size is a multiple of this many bytes is suspect.
    constexpr std::size_t kBlockBytes = 512;
    return result.ending == Ending::OverDisk ||
           (!run.failure && answered && run.output->size() % kBlockBytes != 0);
  };
  const bool ran_alone = repeat_alone_if_disturbed(attempt) || jobs_ == 1;
  // A run that was only just over its time is repeated alone: other runs share the processor's
  // caches, and so make the same work take more processor time.
  if (was_just_late && !ran_alone) alone(attempt);
  return run;
}

ProcessResult Runner::build(ScriptCall call) {
  ProcessResult result;
  repeat_alone_if_disturbed([&] {
    result = run_script(call);
    return result.ending == Ending::Succeeded || result.ending == Ending::OverDisk;
  });
  return result;
}

void Runner::write_safely(const std::function<void()>& write) {
  repeat_alone_if_disturbed([&] {
    write();
    return true;
  });
}

void Runner::check_syntax(const std::string& what, const std::string& command) {
  if (command.empty() || kOnWindows) return;
  const ScratchFolder scratch;
  const std::string script = "never_called() { " + to_shell_script(command) + "\n}";
  const ProcessResult result = run_script({script, {}, scratch.path(), {}, {}, {}});
  if (result.ending == Ending::Failed) {
    throw Refusal(what + " is not a valid command: the shell " + with_cause(result));
  }
}

}  // namespace sightline::grader
