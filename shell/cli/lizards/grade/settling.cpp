#include <algorithm>
#include <vector>

#include "core/lizards/settle.hpp"
#include "shell/cli/lizards/grade/marking.hpp"
#include "shell/cli/lizards/grade/workers.hpp"

namespace sightline::cli {
namespace {

using lizards::Basis;
using lizards::Settlement;
using lizards::Status;

/// After Ctrl-C, the FAILs that are already in hand get this long in all.
constexpr double kGraceSeconds = 0.5;

void settle(Case& settled, Settlement settlement, std::string by) {
  settled.marks.settle(settlement.judgement);
  settled.status = settlement.truth.status;
  settled.settled_by = std::move(by);
  if (settlement.truth.board.rows() > 0) settled.placement = std::move(settlement.truth.board);
}

void refute(Case& settled, const std::optional<lizards::Nursery>& placement, std::string by) {
  settle(settled, lizards::settle_fail({.placement = placement.value_or(lizards::Nursery())}),
         std::move(by));
}

/// False if the FAILs are still undecided.
bool solve_and_settle(Case& open, const Settings& settings, const RunControl& control) {
  Settlement settlement =
      settle_fail(open.marks.task(), {.key_says_fail = open.known_answer.has_value()},
                  settings.algorithm, settings.search, control);
  const Basis basis = settlement.basis;
  if (basis != Basis::Nothing || !control.interrupted()) {
    settle(open, std::move(settlement), basis == Basis::AnswerKey ? "known answer" : "solver");
  }
  return basis != Basis::Nothing;
}

void settle_in_haste(const std::vector<Case*>& cases, const Settings& settings) {
  std::vector<Case*> open;
  std::ranges::copy_if(cases, std::back_inserter(open), [](Case* each) { return !each->status; });
  const RunControl haste{.time_limit_seconds =
                             kGraceSeconds / static_cast<double>(open.size() + 1)};
  lizards::Outcome cut_short;
  cut_short.reason = "grading was interrupted";
  const Stopwatch stopwatch;
  for (Case* each : open) {
    if (stopwatch.seconds() < kGraceSeconds && solve_and_settle(*each, settings, haste)) continue;
    settle(*each, settle_fail(lizards::Evidence(), cut_short), "solver");
  }
}

}  // namespace

void settle_fails(Classroom& classroom, const Settings& settings, const RunControl& control) {
  std::vector<Case*> open;
  for (Case& each : classroom.cases) {
    if (each.known_answer && each.known_answer->board) {
      refute(each, each.known_answer->board, "known answer");
    } else if (const auto witness = each.marks.witness()) {
      refute(each, each.attempts[*witness].board, "student " + classroom.students[*witness].name);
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
