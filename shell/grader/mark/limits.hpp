#pragma once

// Whose programs are run, and under which limits. A limit that the teacher does not give again
// stays as it was: a student keeps their own, and a newcomer gets the class's.

#include <optional>
#include <string>
#include <vector>

#include "shell/grader/intake/student.hpp"

namespace sightline::grader {

/// The limits that were given this time.
struct GivenLimits {
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory_megabytes;
  std::optional<std::uint64_t> disk_megabytes;
  std::optional<std::uint64_t> processes;

  RunLimits over(const RunLimits& earlier) const;
};

/// For a grading that runs programs. `given` applies to the students who are present or are rerun.
/// With `is_for_whole_class` it also applies to every absent student who handed in a program.
void assign_limits(std::vector<Student>& students, const GivenLimits& given,
                   bool is_for_whole_class);

/// "2 s, 4096 MB of memory, 512 MB of disk, 256 processes".
std::string describe(const RunLimits& limits);

/// A sentence that names those whose limits are not the class's. Empty if there are none.
std::string notice_of_unequal_limits(const std::vector<Student>& students);

}  // namespace sightline::grader
