#pragma once

// The cases and the students, as two folders give them.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/grading.hpp"
#include "shell/cli/lizards/settings.hpp"

namespace sightline::cli {

struct Student {
  std::string name;
  std::filesystem::path folder;  ///< Absolute.
};

struct Case {
  std::string name;
  std::string input;  ///< What a student's program is given: the file as it was saved.
  lizards::CaseMarks marks;
  std::vector<std::optional<double>> seconds;  ///< For each student whose program ran.
  std::optional<lizards::Answer> known_answer;
  /// What judged the FAILs, if there were any.
  std::optional<lizards::Status> status;
  std::string settled_by;
};

struct Classroom {
  std::vector<Student> students;
  std::vector<Case> cases;
};

/// Both lists are in natural order: input2 before input10. Throws `Refusal` for a damaged case,
/// because leaving it out would change every mark.
Classroom load_classroom(const std::string& cases, const std::string& submissions,
                         const Settings& settings);

/// Throws `Refusal` for a known answer that is damaged, or a placement that is not valid.
void load_known_answers(const std::string& folder, Classroom& classroom, const Settings& settings);

/// The files of a folder that holds one answer for each case.
class AnswerFolder {
 public:
  /// Looks into a lone folder inside it, as unpacking an archive leaves. Throws `Refusal` if it
  /// cannot be listed.
  explicit AnswerFolder(const std::filesystem::path& folder);

  /// For input7.txt: output7.txt, or else input7.txt, in any letter case. Only a regular file will
  /// do, since a pipe or a device could keep a reader waiting for ever.
  std::optional<std::string> find(const std::string& case_name) const;

  /// The names that `find` looks for, for a message.
  static std::string names_for(const std::string& case_name);

 private:
  std::multimap<std::string, std::filesystem::path> by_lower_case_name_;
};

}  // namespace sightline::cli
