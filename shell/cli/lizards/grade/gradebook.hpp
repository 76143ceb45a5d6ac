#pragma once

// A Canvas gradebook or a Moodle grading worksheet, in which one column is filled in.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "shell/cli/lizards/grade/classroom.hpp"
#include "shell/cli/lizards/grade/gradebook_layout.hpp"

namespace sightline::cli {

/// Who gets a mark, and who does not.
struct Matching {
  std::string column;
  std::size_t filled = 0;
  std::vector<std::string> not_in_gradebook;
  std::vector<std::string> no_submission;
  std::vector<std::string> excused;
};

class Gradebook {
 public:
  /// `assignment` may be empty where there is one column for marks. Throws `Refusal` for a file
  /// that could take none of the marks, so make it before the grading.
  Gradebook(const std::string& path, const std::string& assignment,
            const std::vector<Student>& students, const ReadOptions& reading);

  const Matching& matching() const { return matching_; }

  /// The file with its marks, scaled to the assignment's points if it gives them.
  std::string filled(const Classroom& classroom, std::optional<char> separator) const;

  /// Lines for standard error: what `filled` did, and who was not matched.
  std::vector<std::string> account(const Classroom& classroom) const;

 private:
  void match(const std::vector<Student>& students);

  lizards::CsvTable table_;
  GradebookLayout layout_;
  std::vector<std::optional<std::size_t>> row_of_;  ///< For each student.
  Matching matching_;
};

}  // namespace sightline::cli
