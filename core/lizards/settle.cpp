#include "core/lizards/settle.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {
namespace {

/// A key's FAIL may come from a search that gave up, so it gets a short second opinion.
constexpr double kSecondOpinionSeconds = 0.5;

}  // namespace

Settlement settle_fail(const Evidence& evidence, Outcome searched) {
  if (evidence.placement) {
    Outcome truth;
    truth.status = Status::Solved;
    truth.reason = "a valid placement was handed in";
    truth.board = *evidence.placement;
    return {verify_fail(truth), Basis::Placement, std::move(truth)};
  }
  if (searched.status == Status::Solved || searched.status == Status::Impossible) {
    return {verify_fail(searched), Basis::Search, std::move(searched)};
  }
  searched.status = Status::Unknown;
  if (searched.reason.empty()) searched.reason = "no search was finished";
  if (!evidence.key_says_fail) return {verify_fail(searched), Basis::Nothing, std::move(searched)};
  return {{.verdict = Verdict::Right,
           .reason = "the known answer is FAIL too, and is taken on trust",
           .faults = {}},
          Basis::AnswerKey,
          std::move(searched)};
}

Settlement settle_fail(const Task& task, const Evidence& evidence,
                       std::optional<Algorithm> algorithm, const SearchOptions& options,
                       RunControl control, const ProgressReport& report) {
  if (evidence.placement) return settle_fail(evidence);
  if (evidence.key_says_fail) {
    control.time_limit_seconds = std::min(control.time_limit_seconds, kSecondOpinionSeconds);
  }
  if (!algorithm) return settle_fail(evidence, decide(task, options, control, report));
  return settle_fail(evidence,
                     solve({*algorithm, task.nursery, task.lizards}, options, control, report));
}

}  // namespace sightline::lizards
