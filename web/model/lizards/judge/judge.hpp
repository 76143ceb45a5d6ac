#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/lizards/marking/verify.hpp"
#include "core/lizards/rules/format.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/solver/document_solver.hpp"

namespace sightline::web::lizards_page {

/// Reads an output file. A board of the wrong size is read too, so that it can be shown.
Parsed<lizards::Answer> read_any_answer(std::string_view text, int expected_side);

/// The document's answers, each with its verdict, and one of them on the board.
class Judge : public ModeOf<Scene> {
 public:
  /// One answer, read and judged.
  struct Entry {
    std::string name;
    /// Which nursery the answer is for: 0 for the document's own, or k for
    /// `Answers::inputs[k - 1]`.
    std::size_t input = 0;
    std::optional<Nursery> board{};
    bool says_fail = false;
    lizards::Judgement judgement{};
  };

  explicit Judge(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return job_.running(); }
  void stop() override;

  const std::vector<Entry>& entries() const { return entries_; }
  /// The score in words, such as "1 of 4 answers right".
  std::string score() const;
  std::size_t chosen_index() const { return chosen_; }
  const Entry& chosen() const { return entries_[chosen_]; }
  void choose(std::size_t index);
  /// Whether the chosen answer is for other trees than those it was judged against.
  bool chosen_is_foreign() const;

  /// Opens the board on screen as a new document in Play mode. With an `aim`, such as a hint, it
  /// also asks the solver for that.
  void play_on(std::optional<DocumentSolver::Aim> aim = {}) const;
  /// Takes the answers out of the document, which ends this mode.
  void clear();

 private:
  /// A nursery for which answers were opened, and whether FAIL is the right answer to it.
  struct Case {
    std::string name;
    lizards::Task task;
    /// The verdict on an answer of FAIL, once it is known.
    std::optional<lizards::Settlement> fail{};
  };

  void judge_all();
  /// Judges each answer of FAIL whose nursery is known to be solvable or not, and has a worker
  /// solve the next nursery that is not known.
  void settle_fails();
  std::string name_with_input(const Entry& entry) const;
  Card card(const Scene& scene) const;

  NurseryEditor* editor_;
  std::vector<Case> cases_;
  std::vector<Entry> entries_;
  std::size_t chosen_ = 0;
  JobSlot job_;
};

}  // namespace sightline::web::lizards_page
