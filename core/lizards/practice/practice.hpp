#pragma once

// Tries a student's program on a practice suite, and makes its report. The caller runs the program,
// which is a process for `lizards test` and a Python in the browser for the page:
//
//     while (const auto task = practice.next()) practice.take(run_on(*task), its_answer);

#include <optional>

#include "core/base/run.hpp"
#include "core/lizards/marking/program_run.hpp"
#include "core/lizards/practice/practice_suite.hpp"
#include "core/lizards/practice/report.hpp"
#include "core/lizards/practice/shrinker.hpp"

namespace sightline::lizards {

class Practice {
 public:
  explicit Practice(TieredSuite suite);

  /// The task to run the program on: each case of the suite, and then smaller ones that may fail as
  /// the first mistake did. Nothing once the report is whole, after which it must not be called.
  std::optional<Task> next();
  /// Takes the run on the task that `next` gave. `answer` is its output as read, if it has one.
  void take(const ProgramRun& run, const Parsed<Answer>& answer);
  /// Leaves the rest of the suite's cases unrun.
  void skip_the_rest() { suite_.cases.resize(report_.results.size()); }

  /// Whether the task that `next` gave is beyond the suite's cases.
  bool is_shrinking() const { return is_shrinking_; }
  const PracticeReport& report() const { return report_; }

 private:
  void award_points();
  /// The next case that may fail as the first mistake did. Nothing once shrinking is over.
  std::optional<KnownCase> next_to_shrink();
  void start_shrinking();

  TieredSuite suite_;
  PracticeReport report_;
  bool is_shrinking_ = false;
  std::size_t suspect_ = 0;  ///< The index of the case from which shrinking starts, or may.
  std::optional<Shrinker> shrinker_;
  Stopwatch shrinking_for_;
  KnownCase running_;
};

}  // namespace sightline::lizards
