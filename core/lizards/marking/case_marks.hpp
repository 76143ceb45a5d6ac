#pragma once

// A class's marks on one case. Placements are judged as they come. Every FAIL makes the same claim,
// so they all wait, and are settled together by one placement or one proof.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/lizards/marking/verify.hpp"
#include "core/lizards/rules/format.hpp"

namespace sightline::lizards {

/// The verdict on one student's answer to one case.
struct Mark {
  Verdict verdict = Verdict::Undecided;
  std::string reason = "grading stopped before this answer";
  bool says_fail = false;
};

/// Every student's mark on one case. Different students may be marked from different threads.
class CaseMarks {
 public:
  CaseMarks(Task task, std::size_t students) : task_(std::move(task)), marks_(students) {}

  const Task& task() const { return task_; }
  const Mark& of(std::size_t student) const { return marks_[student]; }

  void mark_answer(std::size_t student, const Parsed<Answer>& answer);
  /// Records a verdict for a student who gave no answer to judge.
  void mark(std::size_t student, Verdict verdict, std::string reason);

  bool anyone_says_fail() const;
  /// The first student with a valid placement, which refutes every FAIL.
  std::optional<std::size_t> witness() const;

  /// Judges every FAIL by what is now known of the case.
  void settle(const Outcome& truth) { settle(verify_fail(truth)); }
  void settle(const Judgement& of_fail);

 private:
  Task task_;
  std::vector<Mark> marks_;
};

}  // namespace sightline::lizards
