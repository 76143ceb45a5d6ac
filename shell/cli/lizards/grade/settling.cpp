#include <algorithm>
#include <vector>

#include "shell/cli/lizards/answers.hpp"
#include "shell/cli/lizards/grade/marking.hpp"
#include "shell/cli/lizards/grade/workers.hpp"

namespace sightline::cli {
namespace {

using lizards::Outcome;
using lizards::Status;

/// A known FAIL may come from a search that gave up, so it gets a short second opinion.
constexpr double kSecondOpinionSeconds = 0.5;
/// After Ctrl-C, the FAILs that are already in hand get this long in all.
constexpr double kGraceSeconds = 0.5;

void settle(Case& settled, const Outcome& truth, std::string by) {
  settled.marks.settle(truth);
  settled.status = truth.status;
  settled.settled_by = std::move(by);
}

Outcome outcome_of(Status status, std::string reason = {}) {
  Outcome outcome;
  outcome.status = status;
  outcome.reason = std::move(reason);
  return outcome;
}

void solve_and_settle(Case& open, const Settings& settings, RunControl control) {
  if (open.known_answer) {
    control.time_limit_seconds = std::min(control.time_limit_seconds, kSecondOpinionSeconds);
  }
  const Outcome truth = find_truth(open.marks.task(), settings, control);
  if (truth.status == Status::Unknown && open.known_answer) {
    settle(open, outcome_of(Status::Impossible, "the known answer is FAIL too"), "known answer");
  } else if (truth.status != Status::Unknown || !control.interrupted()) {
    settle(open, truth, "solver");
  }
}

void settle_in_haste(const std::vector<Case*>& cases, const Settings& settings) {
  std::vector<Case*> open;
  std::ranges::copy_if(cases, std::back_inserter(open), [](Case* each) { return !each->status; });
  const RunControl haste{.time_limit_seconds =
                             kGraceSeconds / static_cast<double>(open.size() + 1)};
  const Stopwatch stopwatch;
  for (Case* each : open) {
    if (stopwatch.seconds() < kGraceSeconds) solve_and_settle(*each, settings, haste);
    if (each->status.value_or(Status::Unknown) == Status::Unknown) {
      settle(*each, outcome_of(Status::Unknown, "grading was interrupted"), "solver");
    }
  }
}

}  // namespace

void settle_fails(Classroom& classroom, const Settings& settings, const RunControl& control) {
  std::vector<Case*> open;
  for (Case& each : classroom.cases) {
    if (each.known_answer && each.known_answer->board) {
      settle(each, outcome_of(Status::Solved), "known answer");
    } else if (const auto witness = each.marks.witness()) {
      settle(each, outcome_of(Status::Solved), "student " + classroom.students[*witness].name);
    } else if (each.marks.anyone_says_fail()) {
      open.push_back(&each);
    }
  }
  RunControl one_case = control;
  one_case.threads = std::max(1, control.threads / std::max(1, static_cast<int>(open.size())));
  share_out("cases to solve", open.size(), control,
            [&](std::size_t index) { solve_and_settle(*open[index], settings, one_case); });
  if (control.interrupted()) settle_in_haste(open, settings);

  for (const Case& each : classroom.cases) {
    if (each.known_answer && !each.known_answer->board && each.status == Status::Solved) {
      tell(each.name + ": warning: the known answer is FAIL, but there is a placement (found by " +
           each.settled_by + "), so FAIL is marked wrong");
    }
  }
}

}  // namespace sightline::cli
