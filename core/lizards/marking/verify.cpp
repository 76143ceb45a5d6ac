#include "core/lizards/marking/verify.hpp"

#include <utility>

#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {
namespace {

Judgement wrong(std::vector<Fault> faults) {
  std::string reason = faults.front().message;
  if (const std::size_t more = faults.size() - 1; more > 0) {
    // The judge stops naming faults at some point, so the true number may be larger.
    reason += faults.size() >= kMostFaultsOfAKind ? ", and at least " : ", and ";
    reason += std::to_string(more) + (more == 1 ? " more fault" : " more faults");
  }
  return {.verdict = Verdict::Wrong, .reason = std::move(reason), .faults = std::move(faults)};
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Right: return "right";
    case Verdict::Wrong: return "wrong";
    case Verdict::Undecided: return "undecided";
    case Verdict::Missing: return "missing";
    case Verdict::Timeout: return "timeout";
    case Verdict::Crash: return "crash";
    case Verdict::BuildFailed: return "build_failed";
  }
  return {};
}

Judgement verify_placement(const Task& task, const Nursery& board) {
  std::vector<Fault> faults = judge(task.nursery, task.lizards, board);
  if (!faults.empty()) return wrong(std::move(faults));
  return {.verdict = Verdict::Right, .reason = "a valid placement", .faults = {}};
}

Judgement verify_fail(const Outcome& truth) {
  if (truth.status == Status::Solved) {
    return wrong({{.message = "the answer is FAIL, but there is a placement",
                   .squares = truth.board.find_all(Cell::Lizard)}});
  }
  if (truth.status == Status::Impossible) {
    return {
        .verdict = Verdict::Right, .reason = "no placement exists: " + truth.reason, .faults = {}};
  }
  return {.verdict = Verdict::Undecided,
          .reason = "FAIL was neither proved nor refuted: " + truth.reason,
          .faults = {}};
}

Judgement verify_malformed(const Diagnostic& error) {
  const std::string place = error.line == 0 ? "" : "line " + std::to_string(error.line) + ": ";
  return wrong({{.message = place + error.message, .squares = {}}});
}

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
  return {verify_fail(searched), Basis::Nothing, std::move(searched)};
}

Settlement settle_fail(const Task& task, const Evidence& evidence,
                       std::optional<Algorithm> algorithm, const SearchOptions& options,
                       const RunControl& control, const ProgressReport& report) {
  if (evidence.placement) return settle_fail(evidence);
  if (!algorithm) return settle_fail(evidence, decide(task, options, control, report));
  return settle_fail(evidence,
                     solve({*algorithm, task.nursery, task.lizards}, options, control, report));
}

}  // namespace sightline::lizards
