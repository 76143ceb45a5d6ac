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
    /// As in `Answers::Answer`.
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
  /// "1 of 4 answers right"
  std::string score() const;
  std::size_t chosen_index() const { return chosen_; }
  const Entry& chosen() const { return entries_[chosen_]; }
  void choose(std::size_t index);
  /// Whether the chosen answer is for other trees than those it was judged against.
  bool chosen_is_foreign() const;

  /// Opens the board on screen as a new document in Play, and asks its solver for `aim`, if there
  /// is one.
  void play_on(std::optional<DocumentSolver::Aim> aim = {}) const;
  /// Takes the answers out of the document, which ends this mode.
  void clear();

 private:
  /// A nursery that is answered, and what is known of it.
  struct Case {
    std::string name;
    lizards::Task task;
    std::optional<lizards::Settlement> fail{};  ///< The verdict on FAIL, once there is one.
  };

  void judge_all();
  /// Judges the FAILs of each case that is settled, and asks a worker about the next.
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
