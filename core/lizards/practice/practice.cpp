#include "core/lizards/practice/practice.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/practice/findings.hpp"

namespace sightline::lizards {
namespace {

/// The seconds after which the search for a smaller failing case stops. It needs a limit because,
/// if the program hangs, each case that is tried takes all the time that a run may.
constexpr double kSecondsToShrink = 60;

constexpr const char* kOnLuck =
    "A wrong FAIL on a tiny nursery did not come again when the case was run again. So the program "
    "gives up by chance or by the clock, and too soon.";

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
  if (!std::exchange(is_shrinking_, true)) shrinking_for_ = {};
  if (std::optional<KnownCase> smaller = next_to_shrink()) {
    running_ = std::move(*smaller);
    return running_.task;
  }
  const std::vector<std::string> findings = findings_of(report_);
  report_.findings.insert(report_.findings.begin(), findings.begin(), findings.end());
  report_.growth = growth_of(report_.results);
  return std::nullopt;
}

std::optional<KnownCase> Practice::next_to_shrink() {
  if (shrinking_for_.seconds() > kSecondsToShrink) {
    report_.findings.emplace_back(
        "Shrinking stopped after a minute, so a smaller case may fail too.");
    return std::nullopt;
  }
  for (; !shrinker_ && suspect_ < report_.results.size(); ++suspect_) {
    const CaseResult& result = report_.results[suspect_];
    if (result.is_right() || result.is_too_hard()) continue;
    // A wrong FAIL may be bad luck with the clock or the dice, so it is first run again.
    if (result.mark.says_fail) return suite_.cases[suspect_];
    start_shrinking();
  }
  return shrinker_ ? shrinker_->next() : std::nullopt;
}

void Practice::start_shrinking() {
  report_.smallest = report_.results[suspect_];
  shrinker_.emplace(suite_.cases[suspect_]);
}

void Practice::take(const ProgramRun& run, const Parsed<Answer>& answer) {
  CaseResult result = judged(running_, run, answer);
  if (!is_shrinking_) {
    const RubricRow& row = suite_.rubric[report_.results.size()];
    result.tier = row.tier;
    result.points = row.points;
    report_.results.push_back(std::move(result));
    award_points();
  } else if (!shrinker_ && fail_alike(result, report_.results[suspect_])) {
    start_shrinking();
  } else if (!shrinker_) {
    if (std::ranges::count(report_.findings, kOnLuck) == 0) report_.findings.emplace_back(kOnLuck);
    ++suspect_;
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
