#include "shell/grader/mark/settling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <vector>

#include "core/lizards/marking/verify.hpp"
#include "core/lizards/proof/proof_tree.hpp"
#include "core/lizards/proof/proof_writer.hpp"
#include "shell/grader/intake/digest.hpp"
#include "shell/grader/run/parallel_for.hpp"
#include "shell/io/console.hpp"
#include "shell/io/files.hpp"

namespace sightline::grader {
namespace {

using lizards::Outcome;
using lizards::Status;

/// After Ctrl-C, the solver gets this many seconds in all for the cases that are still open.
constexpr double kGraceSeconds = 0.5;
/// The reason of an outcome that comes from a known answer's proof, and not from a search.
constexpr const char* kProvedByKey = "the proof beside the known answer was checked";

void settle(CaseResults& settled, lizards::Settlement settlement, std::string by) {
  settled.marks.settle(settlement.judgement);
  settled.if_forgiven.settle(settlement.judgement);
  settled.status = settlement.truth.status;
  settled.settled_by = std::move(by);
  if (settlement.truth.board.rows() > 0) settled.placement = std::move(settlement.truth.board);
}

void refute(CaseResults& settled, const std::optional<lizards::Nursery>& placement,
            std::string by) {
  settle(settled, lizards::settle_fail({.placement = placement.value_or(lizards::Nursery())}),
         std::move(by));
}

void settle_by(CaseResults& settled, Outcome truth) {
  const char* by = truth.reason == kProvedByKey ? "known answer" : "solver";
  settle(settled, lizards::settle_fail({}, std::move(truth)), by);
}

bool has_valid_proof(const SuiteCase& known) {
  if (known.proof_file.empty()) return false;
  const auto bytes = read_bytes(known.proof_file, lizards::ProofLimits().bytes).value;
  std::string text = decode_text(bytes.value_or("")).value.value_or("");
  std::erase(text, '\r');
  const auto proof = lizards::ProofTree::check(known.task.nursery, std::move(text));
  const std::uint32_t wanted = known.task.lizards;
  if (proof && (wanted > proof->bound() || wanted < proof->least())) return true;
  tell(known.proof_file + ": warning: it does not prove that " + known.name +
       " has no placement, so the case is solved instead");
  return false;
}

Outcome find_truth(const SuiteCase& open, const SolverPlan& plan, const RunControl& control) {
  if (!has_valid_proof(open)) {
    return settle_fail(open.task, {}, plan.algorithm, plan.options, control).truth;
  }
  Outcome proved;
  proved.status = Status::Impossible;
  proved.reason = kProvedByKey;
  return proved;
}

/// The outcomes of the solver's searches on cases, in this grading and earlier ones. Any number of
/// threads may use it.
class Searches {
 public:
  Searches(const Results* results, const SolverPlan& plan, const RunControl& control)
      : results_(results),
        settings_(fmt::format("{} {} {} {} {}", control.time_limit_seconds,
                              plan.algorithm ? name_of(*plan.algorithm) : "any", plan.options.seed,
                              plan.options.textbook, plan.options.memory_limit_bytes)) {
    if (results != nullptr) kept_ = results->searches();
  }

  std::optional<Outcome> find(const SuiteCase& open) const {
    const auto kept = kept_.find(digest_of(open.input));
    if (kept == kept_.end()) return std::nullopt;
    Outcome outcome;
    outcome.status = kept->second.status;
    outcome.reason = kept->second.reason;
    if (outcome.status == Status::Unknown &&
        (kept->second.settings != settings_ || !open.proof_file.empty())) {
      return std::nullopt;
    }
    if (outcome.status != Status::Solved) return outcome;
    const auto answer =
        lizards::read_answer(kept->second.placement, open.task.nursery.rows()).value;
    if (!answer || !answer->board ||
        verify_placement(open.task, *answer->board).verdict != lizards::Verdict::Right) {
      return std::nullopt;
    }
    outcome.board = *answer->board;
    return outcome;
  }

  void add(const SuiteCase& open, const Outcome& outcome) {
    if (results_ == nullptr) return;
    const std::scoped_lock lock(mutex_);
    kept_[digest_of(open.input)] = {
        outcome.status, outcome.reason,
        outcome.status == Status::Solved ? lizards::write_answer(outcome.board) : "", settings_};
    results_->keep(kept_);
  }

 private:
  const Results* results_;
  std::string settings_;
  std::mutex mutex_;
  std::map<std::string, KeptSearch> kept_;
};

void settle_within_grace_period(Classroom& classroom, std::vector<std::size_t> open,
                                const SolverPlan& plan) {
  std::erase_if(open, [&](std::size_t index) { return classroom.cases[index].status.has_value(); });
  const RunControl hurried{.time_limit_seconds =
                               kGraceSeconds / static_cast<double>(open.size() + 1)};
  const Stopwatch stopwatch;
  for (const std::size_t index : open) {
    Outcome truth;
    if (stopwatch.seconds() < kGraceSeconds)
      truth = find_truth(classroom.suite.cases[index], plan, hurried);
    if (truth.status != Status::Solved && truth.status != Status::Impossible) {
      truth.reason = "grading was interrupted";
    }
    settle_by(classroom.cases[index], std::move(truth));
  }
}

}  // namespace

void settle_fails(Classroom& classroom, const SolverPlan& plan, const Results* results,
                  const RunControl& control) {
  Searches searches(results, plan, control);
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    CaseResults& each = classroom.cases[index];
    const SuiteCase& given = classroom.suite.cases[index];
    if (given.known_answer && given.known_answer->board) {
      refute(each, given.known_answer->board, "known answer");
    } else if (const auto witness = each.marks.witness()) {
      refute(each, each.attempts[*witness].board, "student " + classroom.students[*witness].name);
    } else if (!each.marks.anyone_says_fail() && !each.if_forgiven.anyone_says_fail()) {
      continue;
    } else if (auto earlier = searches.find(given)) {
      settle_by(each, std::move(*earlier));
    } else {
      open.push_back(index);
    }
  }
  RunControl one_case = control;
  one_case.threads = std::max(1, control.threads / std::max(1, static_cast<int>(open.size())));
  parallel_for("cases to solve", open.size(), control, [&](std::size_t turn) {
    const SuiteCase& given = classroom.suite.cases[open[turn]];
    Outcome truth = find_truth(given, plan, one_case);
    if (truth.status == Status::Unknown && control.interrupted()) return;
    searches.add(given, truth);
    settle_by(classroom.cases[open[turn]], std::move(truth));
  });
  if (control.interrupted()) settle_within_grace_period(classroom, open, plan);

  for (std::size_t index = 0; index < classroom.cases.size(); ++index) {
    const auto& known = classroom.suite.cases[index].known_answer;
    const CaseResults& each = classroom.cases[index];
    if (known && !known->board && each.status == Status::Solved) {
      tell(classroom.case_name(index) +
           ": warning: the known answer is FAIL, but there is a placement (found by " +
           each.settled_by + "), so FAIL is marked wrong");
    }
  }
}

}  // namespace sightline::grader
