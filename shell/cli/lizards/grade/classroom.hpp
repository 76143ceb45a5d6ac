#pragma once

// The cases, the students, and what is known of each student on each case.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/grading.hpp"
#include "core/lizards/rubric.hpp"
#include "shell/cli/lizards/grade/students.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {

/// What lies behind a mark.
struct Attempt {
  std::optional<double> seconds;          ///< If a program ran.
  std::string errors;                     ///< What one that failed wrote to standard error.
  std::optional<lizards::Nursery> board;  ///< If it is kept, to be drawn.
};

struct Case {
  std::string name;
  std::string input;  ///< What a student's program is given: the file as it was saved.
  lizards::CaseMarks marks;
  std::vector<Attempt> attempts;  ///< For each student.
  std::optional<lizards::Answer> known_answer;
  /// What judged the FAILs, if there were any.
  std::optional<lizards::Status> status;
  std::string settled_by;
  std::optional<lizards::Nursery> placement;  ///< One that refutes them, if it was kept.
};

struct Classroom {
  std::vector<Student> students;
  std::vector<Case> cases;
  std::optional<lizards::Rubric> rubric;
  bool keeps_boards = false;

  /// Without a rubric, each right answer is a point.
  double max_points(std::size_t index) const { return rubric ? (*rubric)[index].points : 1; }
  double points(std::size_t index, std::size_t student) const;
  double max_score() const;
  double score(std::size_t student) const;

  /// The mark's reason, and if a right FAIL earned nothing, why.
  std::string explanation(std::size_t index, std::size_t student) const;
  /// The first case that is not right, and why. Empty if there is none.
  std::string first_trouble(std::size_t student) const;
};

/// Where the parts of a suite are. Only the cases are needed.
struct SuitePaths {
  std::string cases;
  std::string answers;
  std::string rubric;
};

/// If `paths.cases` is a folder that `generate --suite` wrote: its cases, and its answers and
/// rubric unless others are named.
SuitePaths look_into_suite(SuitePaths paths);

/// The cases are in natural order: input2 before input10. Throws `Refusal` for a damaged case,
/// because leaving it out would change every mark, and for a known answer or rubric that is wrong.
Classroom load_classroom(const SuitePaths& suite, std::vector<Student> students,
                         const Settings& settings);

std::vector<std::string> case_names(const Classroom& classroom);

/// The files of a folder that holds one answer for each case.
class AnswerFolder {
 public:
  /// Looks into a lone folder inside it, as unpacking an archive leaves. Throws `Refusal` if it
  /// cannot be listed.
  explicit AnswerFolder(const std::filesystem::path& folder);

  /// For input7.txt: output7.txt, or else input7.txt, in any letter case. For a case that is a
  /// folder, case7: also case7.txt and case7/output.txt. Only a regular file will do, since a pipe
  /// or a device could keep a reader waiting for ever.
  std::optional<std::string> find(const std::string& case_name) const;

  /// The names that `find` looks for, for a message.
  static std::string names_for(const std::string& case_name);

 private:
  void add_case_folder(const std::filesystem::path& folder);

  std::multimap<std::string, std::filesystem::path> by_lower_case_name_;
};

}  // namespace sightline::cli
