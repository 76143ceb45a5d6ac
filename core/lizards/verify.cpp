#include "core/lizards/verify.hpp"

#include <utility>

#include "core/lizards/judge.hpp"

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

}  // namespace sightline::lizards
