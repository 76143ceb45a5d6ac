#pragma once

#include <cstdint>
#include <optional>

#include "core/lizards/puzzle/search_hint.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/solver/browsing.hpp"
#include "web/model/lizards/solver/maximising.hpp"

namespace sightline::web::lizards_page {

/// Answers one question at a time about the user's own board, with a worker. Draw and Play each
/// have one.
class DocumentSolver {
 public:
  enum class Aim : std::uint8_t {
    Solve,   ///< Place the lizards from scratch, by the search that the document names.
    Finish,  ///< Add to the lizards on the board until there are enough.
    Check,   ///< Say whether that can be done.
    Hint,    ///< Point to one lizard to add, or to take back.
  };

  explicit DocumentSolver(NurseryEditor& editor) : editor_(&editor), job_(editor.host()) {}

  /// The document's board, or the one that the question shows in its place, with the answer on it.
  Scene scene() const;
  /// The answer in words. With no question, it says how far the lizards on the board have got.
  Card card(const Scene& scene) const;
  bool busy() const {
    return job_.running() || (maximising_ && maximising_->busy()) ||
           (browsing_ && browsing_->busy());
  }
  /// Ends the work, and keeps what it has found.
  void stop();
  /// Ends the work, and drops the question and its answer.
  void forget();

  /// A placement from Solve or Finish goes on the board, as a step of undo if `undoable`.
  void ask(Aim aim, bool undoable = true);
  /// How the search stands. Null unless the question came from `ask`.
  const lizards::Outcome* outcome() const { return aim_ ? &hint_.outcome : nullptr; }

  /// Asks how many lizards fit.
  void maximise();
  const Maximising* maximising() const { return maximising_ ? &*maximising_ : nullptr; }
  /// Asks for every placement, one at a time.
  void browse();
  Browsing* browsing() { return browsing_ ? &*browsing_ : nullptr; }

  /// Whether `maximise` or `browse` has put another board on screen than the document's.
  bool shows_other_board() const { return maximising_ || browsing_; }
  /// Puts that board in the document, and asks for as many lizards as it has.
  void keep_shown();
  /// Goes back to the document's board from another, or from a case of a proof. Returns whether it
  /// had to, in which case a press on the board should do no more.
  bool dismiss_other_board();

 private:
  void on_report(lizards::Hint hint, bool undoable);
  Card card_of_answer(const Scene& scene) const;

  NurseryEditor* editor_;
  std::optional<Aim> aim_;
  std::size_t placed_before_ = 0;  ///< The lizards on the board when the question was asked.
  lizards::Hint hint_;
  JobSlot job_;
  std::optional<Maximising> maximising_;
  std::optional<Browsing> browsing_;
};

}  // namespace sightline::web::lizards_page
