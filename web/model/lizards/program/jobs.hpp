#pragma once

// The jobs that make a program's report. The page runs the program, and the worker does the rest.

#include <memory>
#include <optional>

#include "core/lizards/marking/program_run.hpp"
#include "core/lizards/practice/practice_suite.hpp"
#include "core/lizards/practice/report.hpp"
#include "web/model/jobs/job.hpp"

namespace sightline::web::lizards_page {

/// Makes the practice suite of a level: the one that `lizards test` runs.
struct SuiteJob : JobKind<lizards::Level, lizards::TieredSuite> {
  static std::unique_ptr<Job> make(Request request);
};

struct PracticeStep {
  lizards::PracticeReport report;
  /// The task to run the program on. Nothing if the report is whole.
  std::optional<lizards::Task> next;
};

struct PracticeRun {
  lizards::ProgramRun run;
  Parsed<lizards::Answer> answer;
  bool skips_the_rest = false;  ///< Whether to run no more of the suite's cases.
};

/// Reports each step of a `lizards::Practice`, and waits to be told of the program's run.
struct PracticeJob : JobKind<lizards::TieredSuite, PracticeStep, PracticeRun> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
