#include "shell/grader/mark/limits.hpp"

#include <fmt/format.h>

#include <map>

namespace sightline::grader {
namespace {

/// The defaults, if no one has any yet.
RunLimits commonest_limits(const std::vector<Student>& students) {
  std::map<std::string, int> uses;
  RunLimits commonest;
  int most = 0;
  for (const Student& student : students) {
    if (!student.limits || ++uses[describe(*student.limits)] <= most) continue;
    commonest = *student.limits;
    ++most;
  }
  return commonest;
}

}  // namespace

RunLimits GivenLimits::over(const RunLimits& earlier) const {
  return {seconds.value_or(earlier.seconds), memory_megabytes.value_or(earlier.memory_megabytes),
          disk_megabytes.value_or(earlier.disk_megabytes), processes.value_or(earlier.processes)};
}

void assign_limits(std::vector<Student>& students, const GivenLimits& given,
                   bool is_for_whole_class) {
  const RunLimits usual = commonest_limits(students);
  for (Student& student : students) {
    // One who is absent and has no limits handed in answers, and not a program.
    if (student.is_in_this_grading() || (is_for_whole_class && student.limits)) {
      student.limits = given.over(student.limits.value_or(usual));
    }
  }
}

std::string describe(const RunLimits& limits) {
  return fmt::format("{} s, {} MB of memory, {} MB of disk, {} processes", limits.seconds,
                     limits.memory_megabytes, limits.disk_megabytes, limits.processes);
}

std::string notice_of_unequal_limits(const std::vector<Student>& students) {
  const std::string usual = describe(commonest_limits(students));
  std::string others;
  for (const Student& student : students) {
    if (!student.limits || describe(*student.limits) == usual) continue;
    others += fmt::format("{}{} ({})", others.empty() ? "" : "; ", student.name,
                          describe(*student.limits));
  }
  return others.empty() ? "" : "the class ran with " + usual + ", but not " + others;
}

}  // namespace sightline::grader
