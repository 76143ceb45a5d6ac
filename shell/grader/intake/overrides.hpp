#pragma once

// overrides.csv: the scores that the teacher gives in place of ours, each with a note.

#include <map>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "shell/grader/intake/student.hpp"

namespace sightline::grader {

/// The overrides, keyed by the student's index in the class.
using Overrides = std::map<std::size_t, Override>;

/// Reads overrides.csv. A row may name its student in any way that `students_named` knows. A name
/// that does not fit exactly one student, or a score above `max_score`, is an error.
Parsed<Overrides> read_overrides(std::string_view text, const std::vector<Student>& students,
                                 double max_score);

/// Returns a warning if the student's work or the suite's total has changed since their override
/// was first read, and otherwise an empty string. For a new or edited override, it records both in
/// `override_basis`.
std::string check_override(Student& student, double max_score);

/// The indices of the students whom a teacher could mean by `name`. If one has exactly that name,
/// it is that one alone. Otherwise it is all who have it as their id or file name, or whose name it
/// is in another order or letter case.
std::vector<std::size_t> students_named(std::string_view name,
                                        const std::vector<Student>& students);

/// A message that says that `name` fits no student, or several. Empty if it fits exactly one.
std::string objection_to_name(std::string_view name, const std::vector<Student>& students);

}  // namespace sightline::grader
