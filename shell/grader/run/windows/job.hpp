#pragma once

// A Job Object holds a process and all that it starts, so that they are measured and ended as one.

#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "shell/grader/run/windows/handle.hpp"

namespace sightline::grader {

/// Windows ends the processes of a `Job` when it is destroyed, or when this program ends in any
/// way. None of them can leave it. Every member throws `std::system_error` if Windows refuses.
class Job {
 public:
  /// What the processes that are alive hold, all together.
  struct Sample {
    std::uint64_t resident_bytes = 0;  ///< A page that they share is counted for each of them.
    std::uint64_t threads = 0;
  };

  Job();

  /// Takes in a process that has not begun to run.
  void add(HANDLE process);

  /// Measures the processes. It lists all those of the machine, so it is too slow for a tight loop.
  Sample sample();

  /// The processor time of all the processes, living or ended.
  double seconds() const;

  /// Ends every process, and waits until they are gone, so that their files can be removed.
  void end_all();

 private:
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const;
  std::set<ULONG_PTR> process_ids() const;

  Handle job_;
  /// The processor time of each process, by its id, when it was last sampled. Wine keeps no time
  /// for a job, so there it is the only measure.
  std::map<ULONG_PTR, double> sampled_seconds_;
  std::vector<char> listing_;  ///< Room for the list of the machine's processes.
};

}  // namespace sightline::grader
