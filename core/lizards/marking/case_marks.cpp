#include "core/lizards/marking/case_marks.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {

void CaseMarks::mark_answer(std::size_t student, const Parsed<Answer>& answer) {
  if (answer.value && !answer.value->board) {
    marks_[student].says_fail = true;
    return;
  }
  Judgement judgement =
      answer.value ? verify_placement(task_, *answer.value->board) : verify_malformed(answer.error);
  for (const Diagnostic& warning : answer.warnings) judgement.reason += "; " + warning.message;
  mark(student, judgement.verdict, std::move(judgement.reason));
}

void CaseMarks::mark(std::size_t student, Verdict verdict, std::string reason) {
  marks_[student] = {.verdict = verdict, .reason = std::move(reason)};
}

bool CaseMarks::anyone_says_fail() const {
  return std::ranges::any_of(marks_, &Mark::says_fail);
}

std::optional<std::size_t> CaseMarks::witness() const {
  const auto found = std::ranges::find_if(
      marks_, [](const Mark& mark) { return mark.verdict == Verdict::Right && !mark.says_fail; });
  if (found == marks_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - marks_.begin());
}

void CaseMarks::settle(const Judgement& of_fail) {
  for (Mark& mark : marks_) {
    if (!mark.says_fail) continue;
    mark.verdict = of_fail.verdict;
    mark.reason = of_fail.reason;
  }
}

}  // namespace sightline::lizards
