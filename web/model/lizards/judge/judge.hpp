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
    /// Whether the answer can be read, but has no nursery to be judged against yet.
    bool waiting = false;
    /// Whether nothing showed for sure that the answer is for that nursery.
    bool assumed = false;

    /// The verdict in a word or two, for a table.
    std::string_view verdict() const { return waiting ? "no input" : name_of(judgement.verdict); }
  };

  explicit Judge(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return job_.running(); }
  void stop() override;
  bool stays_alive() const override { return true; }

  const std::vector<Entry>& entries() const { return entries_; }
  /// The score in words, such as "1 of 4 answers right".
  std::string score() const;
  std::size_t chosen_index() const { return chosen_; }
  /// Call it only if there are any `entries`.
  const Entry& chosen() const { return entries_[chosen_]; }
  void choose(std::size_t index);
  /// Whether the chosen answer is for other trees than those it was judged against.
  bool chosen_is_foreign() const;

  /// Opens a new document in By hand, with the lizards on screen on the nursery that the chosen
  /// answer was judged against. With an `aim`, such as a hint, it also asks the solver for that.
  void play_on(std::optional<DocumentSolver::Aim> aim = {}) const;
  /// Opens a new document in By hand, with the chosen answer's own trees and lizards.
  void use_its_own_nursery() const;
  /// Judges the chosen answer, which is waiting for its input, against the document's own nursery.
  void judge_against_own_nursery();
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
  void open_to_play(Setup setup, std::optional<DocumentSolver::Aim> aim) const;
  /// Judges each answer of FAIL whose nursery is known to be solvable or not, and has a worker
  /// solve the next nursery that is not known.
  void settle_fails();
  std::string name_with_input(const Entry& entry) const;
  Card card(const Scene& scene) const;

  NurseryEditor* editor_;
  std::shared_ptr<const Answers> judged_;
  std::vector<Case> cases_;
  std::vector<Entry> entries_;
  std::size_t chosen_ = 0;
  JobSlot job_;
};

}  // namespace sightline::web::lizards_page
