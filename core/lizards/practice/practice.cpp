#include "core/lizards/practice/practice.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/practice/findings.hpp"

namespace sightline::lizards {
namespace {

/// The seconds after which the search for a smaller failing case stops. It needs a limit because,
/// if the program hangs, each case that is tried takes all the time that a run may.
constexpr double kSecondsToShrink = 60;

CaseResult judged(const KnownCase& known, const ProgramRun& run, const Parsed<Answer>& answer) {
  CaseResult result{.task = known.task,
                    .placement = known.answer.board,
                    .seconds = run.seconds.value_or(0),
                    .errors = run.errors + run.build_errors,
                    .stray_place = run.stray_place};
  if (run.failure) {
    result.mark = *run.failure;
    return result;
  }
  CaseMarks marks(known.task, 1);
  marks.mark_answer(0, answer);
  // A case is given a FAIL for its answer only once that has been proved.
  marks.settle(known.answer.board ? settle_fail({.placement = known.answer.board}).judgement
                                  : Judgement{Verdict::Right, "no placement exists", {}});
  result.mark = marks.of(0);
  if (answer.value) {
    result.board = answer.value->board;
  } else {
    result.mark.reason = "output.txt cannot be read: " + result.mark.reason;
  }
  return result;
}

/// Whether two misses are of one kind. Otherwise shrinking could trade a wrong answer for a crash
/// that has another cause.
bool fail_alike(const CaseResult& one, const CaseResult& other) {
  return one.mark.verdict == other.mark.verdict && one.mark.says_fail == other.mark.says_fail &&
         one.board.has_value() == other.board.has_value();
}

}  // namespace

Practice::Practice(TieredSuite suite) : suite_(std::move(suite)) {
  report_.cases = suite_.cases.size();
  for (std::size_t index = 0; index < suite_.cases.size(); ++index) {
    const auto algorithm = static_cast<std::size_t>(suite_.cases[index].task.algorithm);
    report_.points.at(algorithm) += suite_.rubric[index].points;
  }
}

std::optional<Task> Practice::next() {
  if (report_.results.size() < suite_.cases.size()) {
    running_ = suite_.cases[report_.results.size()];
    return running_.task;
  }
  if (!shrinker_) {
    report_.findings = findings_of(report_.results);
    start_shrinking();
  }
  if (shrinker_ && shrinking_for_.seconds() > kSecondsToShrink) {
    report_.findings.emplace_back(
        "Shrinking stopped after a minute, so a smaller case may fail too.");
  } else if (auto smaller = shrinker_ ? shrinker_->next() : std::nullopt) {
    running_ = std::move(*smaller);
    return running_.task;
  }
  report_.growth = growth_of(report_.results);
  return std::nullopt;
}

void Practice::start_shrinking() {
  const auto first = std::ranges::find_if(report_.results, [](const CaseResult& result) {
    return !result.is_right() && !result.is_too_hard();
  });
  if (first == report_.results.end()) return;
  report_.smallest = *first;
  shrinker_.emplace(suite_.cases[first - report_.results.begin()]);
  shrinking_for_ = {};
}

void Practice::take(const ProgramRun& run, const Parsed<Answer>& answer) {
  CaseResult result = judged(running_, run, answer);
  if (!shrinker_) {
    const RubricRow& row = suite_.rubric[report_.results.size()];
    result.tier = row.tier;
    result.points = row.points;
    report_.results.push_back(std::move(result));
    award_points();
  } else if (fail_alike(result, *report_.smallest)) {
    report_.smallest = std::move(result);
    shrinker_->go_on_from(running_);
  }
}

void Practice::award_points() {
  std::vector<CaseResult>& results = report_.results;
  const Mark not_run;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const RubricRow& row = suite_.rubric[index];
    const Mark* twin = nullptr;
    if (row.twin) twin = *row.twin < results.size() ? &results[*row.twin].mark : &not_run;
    results[index].earned = points_earned(row, results[index].mark, twin);
  }
}

}  // namespace sightline::lizards
