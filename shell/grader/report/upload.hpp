#pragma once

// The gradebook with its marks filled in, and a summary of who got none.

#include <string>
#include <vector>

#include "shell/grader/intake/matching.hpp"
#include "shell/grader/mark/classroom.hpp"

namespace sightline::grader {

struct Upload {
  std::string text;        ///< The bytes of the file to upload.
  std::string column;      ///< The heading of the column that got the marks.
  std::size_t filled = 0;  ///< How many rows got a mark.
  Matching matching;
  /// The names of the students whose cells were left alone, as their marks wait for the teacher.
  std::vector<std::string> held;
  /// Lines for the teacher about what was and was not filled in.
  std::vector<std::string> summary;
};

/// Fills the class's marks into the rows that `matching` gives them. They are scaled to the
/// assignment's points, if the gradebook has those.
Upload upload_for(const Classroom& classroom, const Gradebook& gradebook, Matching matching,
                  std::optional<char> separator);

}  // namespace sightline::grader
