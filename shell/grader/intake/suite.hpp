#pragma once

// The cases as the teacher gives them, with any known answers and rubric.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/marking/rubric.hpp"
#include "core/lizards/rules/format.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {

struct SuiteCase {
  std::string name;   ///< The name of the case's file or folder.
  std::string input;  ///< The bytes that a student's program is given as input.txt.
  lizards::Task task;
  std::optional<lizards::Answer> known_answer;
  /// The path of a proof that lies beside a known answer of FAIL, if any. It is not checked yet.
  std::string proof_file;
};

struct Suite {
  std::vector<SuiteCase> cases;  ///< Sorted by name, with input2 before input10.
  std::optional<lizards::Rubric> rubric;

  std::vector<std::string> case_names() const;
  /// The points of the case `index`. Without a rubric, every case has one.
  double max_points(std::size_t index) const { return rubric ? (*rubric)[index].points : 1; }
  /// The points of all the cases together.
  double max_score() const;
  /// Whether Gradescope shows students the case before the marks are published.
  bool is_shown_at_once(std::size_t index) const {
    return rubric && (*rubric)[index].tier == "edge";
  }
};

/// Where the parts of a suite are. `answers` and `rubric` may be empty.
struct SuitePaths {
  std::string cases;
  std::string answers;
  std::string rubric;
};

/// --algorithm and --lizards, which replace what every case's file says.
struct CaseOverrides {
  std::optional<lizards::Algorithm> algorithm;
  std::optional<std::uint32_t> lizards;
};

/// If `paths.cases` is a folder that `generate --suite` wrote, returns the paths of the cases,
/// answers and rubric inside it. Answers or a rubric that `paths` names are kept. Any other `paths`
/// is returned as it is.
SuitePaths resolve_suite_paths(SuitePaths paths);

/// Throws `Refusal` for a damaged case, because leaving it out would change every mark, and for a
/// known answer or rubric that is wrong.
Suite load_suite(const SuitePaths& paths, const CaseOverrides& overrides,
                 const ReadOptions& reading);

/// Rounds a sum of points to a millionth, so that 0.1 and 0.2 make exactly 0.3.
double round_points(double points);

}  // namespace sightline::grader
