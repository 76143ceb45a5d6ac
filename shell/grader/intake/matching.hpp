#pragma once

// Finds each student's row in a gradebook. An id alone is not trusted: the name must fit too, since
// a group's id may also be some other student's.

#include <map>
#include <string>
#include <vector>

#include "shell/grader/intake/gradebook.hpp"
#include "shell/grader/intake/student.hpp"

namespace sightline::grader {

/// The name of each student's group in Canvas, keyed by the student's id.
using Groups = std::map<std::string, std::string>;

/// Reads the roster that Canvas gives for a group set.
Parsed<Groups> read_groups(std::string_view text);

/// Which rows of the gradebook get each student's mark. The lists of strings name students for the
/// teacher, as "Ek, Bo (1002)".
struct Matching {
  /// For each student, the rows that get their mark: their own, a whole group's, or none.
  std::vector<std::vector<std::size_t>> rows;
  std::vector<std::string> not_in_gradebook;  ///< Students for whom no row was found.
  std::vector<std::string> no_submission;     ///< Rows for which no student was found.
  /// A student with no work for each row in `no_submission`, so that an override can name them.
  std::vector<Student> without_work;
  /// The ids of students who had no work, and whose row now belongs to a submission under another
  /// name. They get no row, and are to leave the class.
  std::vector<std::string> now_with_work;
  std::vector<std::string> excused;  ///< Students whose cell says EX (excused), and is left so.
};

/// Matches the students with rows. It also sets `late` where the gradebook shows that, and holds a
/// mark for the teacher if the work is a draft or the match is doubtful. Throws `Refusal` if two
/// students match the same row, or no student matches any.
Matching match(const Gradebook& gradebook, const Groups& groups, std::vector<Student>& students);

}  // namespace sightline::grader
