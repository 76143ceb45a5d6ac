#pragma once

#include <cstdint>
#include <optional>

#include "core/lizards/puzzle/search_hint.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/solver/browsing.hpp"
#include "web/model/lizards/solver/maximising.hpp"

namespace sightline::web::lizards_page {

/// Answers one question at a time about the user's own board, in a worker. The Draw and Play modes
/// each have one.
class DocumentSolver {
 public:
  enum class Aim : std::uint8_t {
    Solve,   ///< Place the lizards from scratch, by the search that the document names.
    Finish,  ///< Add to the lizards on the board until there are enough.
    Check,   ///< Say whether the lizards on the board can be added to until there are enough.
    Hint,    ///< Point to one lizard to add, or to take back.
  };

  /// With `shows_findings`, what earlier searches found is shown while nothing else is asked.
  DocumentSolver(NurseryEditor& editor, bool shows_findings);

  /// The board to draw, with the solver's answer on it: the document's board, or the placement that
  /// `maximise` or `browse` has found.
  Scene scene() const;
  /// The solver's answer in words. If nothing was asked, it says how many lizards are on the board
  /// and whether they are safe.
  Card card(const Scene& scene) const;
  bool busy() const {
    return job_.running() || (maximising_ && maximising_->busy()) ||
           (browsing_ && browsing_->busy());
  }
  /// Stops the solver, and keeps what it has found.
  void stop();
  /// Stops the solver, and drops the question and its answer.
  void forget();

  /// Starts a search for `aim`. A placement from `Solve` or `Finish` goes on the board, as a step
  /// of undo of its own if `undoable`.
  void ask(Aim aim, bool undoable = true);
  /// The status and statistics of the search that `ask` started. Null if there is no such search.
  const lizards::Outcome* outcome() const { return aim_ ? &hint_.outcome : nullptr; }

  /// Asks how many lizards fit.
  void maximise();
  const Maximising* maximising() const { return maximising_ ? &*maximising_ : nullptr; }
  /// Whether the best placement that an earlier "How many fit?" found is on screen.
  bool shows_stored_most() const { return shows_stored_most_; }
  void show_stored_most();
  /// Asks for every placement, one at a time.
  void browse();
  Browsing* browsing() { return browsing_ ? &*browsing_ : nullptr; }

  /// Whether `maximise` or `browse` has put another board on screen than the document's.
  bool shows_other_board() const { return maximising_ || browsing_ || shows_stored_most_; }
  /// Puts the placement that is on screen in the document, and sets the number of lizards wanted to
  /// match it.
  void keep_shown();
  /// Goes back to the document's board, if another placement or a case of a proof is on screen.
  /// Returns whether it did, in which case a press on the board should do no more.
  bool dismiss_other_board();

 private:
  void on_report(lizards::Hint hint, bool undoable);
  Card card_of_answer(const Scene& scene) const;

  /// The stored proof that the task is impossible, if there is one to show.
  std::optional<lizards::Outcome> stored_refutation() const;

  NurseryEditor* editor_;
  bool shows_findings_;
  bool shows_stored_most_;
  std::optional<Aim> aim_;
  /// How many lizards were on the board when `ask` was called.
  std::size_t placed_before_ = 0;
  lizards::Hint hint_;
  JobSlot job_;
  std::optional<Maximising> maximising_;
  std::optional<Browsing> browsing_;
};

}  // namespace sightline::web::lizards_page
