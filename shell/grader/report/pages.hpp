#pragma once

// The HTML pages of feedback: one for each student, and one about the class for the teacher.

#include <string>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "shell/grader/mark/classroom.hpp"

namespace sightline::grader {

/// The board that shows why an answer is wrong.
struct BoardToShow {
  const lizards::Nursery* board = nullptr;  ///< Null if there is none to show.
  std::string caption;
  std::vector<Fault> faults;  ///< What to mark on the board.
};

/// For a wrong answer: the student's own board, or for a wrong FAIL, a placement that refutes it.
BoardToShow board_to_show(const CaseResults& marked, std::size_t student);

/// The HTML of a student's page. It names no other student, so it can be sent as it is.
std::string student_page(const Classroom& classroom, std::size_t student);

/// The title of the class's page, by which a folder of feedback is recognised.
inline constexpr const char* kClassTitle = "The class";

/// The HTML of the teacher's page. `pages` is the path from it to the students' pages: "feedback/",
/// or empty. `takes_overrides` says that there is an overrides.csv beside it.
std::string class_page(const Classroom& classroom, const std::string& pages, bool takes_overrides);

}  // namespace sightline::grader
