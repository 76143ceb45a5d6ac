#pragma once

// Finds, measures and kills all the descendants of this process, by reading Linux's /proc. On other
// systems it finds none.

#include <sys/types.h>

#include <cstdint>
#include <set>
#include <vector>

namespace sightline::grader {

class ProcessTree {
 public:
  /// Totals for all the descendants at one moment.
  struct Sample {
    std::uint64_t threads = 0;
    /// The descendants' processor time. It leaves out children that this process has already
    /// reaped.
    double seconds = 0;
    /// Resident memory. A shared page counts once for each process that has it.
    std::uint64_t resident_bytes = 0;
    bool is_awake = false;  ///< Some thread is running, or ready to, or using the disk.
  };

  /// Looks for new descendants, and measures them all.
  Sample sample();

  /// The resident memory of the processes in the last sample, with each shared page counted once.
  /// The kernel walks their page tables for it, so ask only when `resident_bytes` is over the
  /// limit.
  std::uint64_t proportional_bytes() const;

  /// The size of the files that the descendants have deleted but still hold open. They take room on
  /// the disk, though no folder lists them.
  std::uint64_t unlinked_bytes() const;

  /// Kills the descendants that there are now. One may start another meanwhile, so repeat it until
  /// none is left.
  void kill_all();

 private:
  void find_new_members();

  std::vector<pid_t> members_;  ///< The descendants, each after its parent.
  /// Processes known not to be descendants, so that each is read only once.
  std::set<pid_t> unrelated_;
};

}  // namespace sightline::grader
