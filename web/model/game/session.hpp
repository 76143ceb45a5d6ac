#pragma once

// Playing, written once for every puzzle: marking cells, walking through a hint, the clock, and
// dealing the next puzzle. A puzzle's Play mode has a `Session`, and gives it a `Board`.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "web/model/document/editor.hpp"
#include "web/model/game/clock.hpp"
#include "web/model/game/hint.hpp"
#include "web/model/game/scores.hpp"
#include "web/model/jobs/job_slot.hpp"

namespace sightline::web::game {

/// What a session asks of the puzzle that is being played.
class Board {
 public:
  virtual ~Board() = default;

  /// The player's mark on a cell. Nothing for a cell that can take no mark.
  virtual std::optional<CellMark> mark_at(Square cell) const = 0;
  virtual void put(std::span<const Square> cells, CellMark mark, UndoStep step) = 0;
  /// The cells on which the player has put a piece.
  virtual std::vector<Square> pieces() const = 0;
  virtual bool solved() const = 0;
  /// Removes all the player's marks, as a step of undo.
  virtual void clear() = 0;

  virtual bool hints_allowed() const { return true; }
  /// Finds the next move, and gives it to `Session::show`, at once or when a worker answers.
  virtual void find_hint() = 0;
  /// Makes the deal's puzzle, and gives it to `Session::open`, at once or when a worker answers.
  virtual void make(const Deal& deal) = 0;

  /// Stores the game's time, hints and result in the document.
  virtual void keep(const Game& game) = 0;
  /// A link to the game that has none of the player's marks.
  virtual Link unsolved_link() const = 0;
};

class Session {
 public:
  Session(Editor& editor, Board& board, const GameKind& kind);

  const GameKind& kind() const { return *kind_; }
  Editor& editor() const { return *editor_; }
  bool solved() const { return board_->solved(); }

  // Moves.

  /// Each press changes the cell's mark: to a piece, then a cross, then none. With `crossing`, or
  /// with the cross tool, it goes straight to the cross.
  void press(Square cell, bool crossing);
  /// Drags on from the last press, in the same step of undo. It crosses out the open cells, or rubs
  /// out crosses if it began on one.
  void stroke(std::span<const Square> cells);
  /// Makes a drag do nothing until the next press.
  void forget_stroke() { stroke_.reset(); }
  void start_again() { board_->clear(); }
  bool cross_tool() const { return cross_tool_; }
  void take_cross_tool(bool on) { cross_tool_ = on; }
  /// True once after the move that solves the puzzle, for the confetti.
  bool take_just_solved() { return std::exchange(just_solved_, false); }

  // Hints.

  bool hints_allowed() const { return board_->hints_allowed(); }
  void ask_for_hint();
  void show(Hint hint);
  void drop_hint() { hint_.reset(); }
  /// Null unless a hint is on show.
  const Hint* hint() const { return hint_ ? &*hint_ : nullptr; }
  /// Which step of the hint is on show, from 0.
  std::size_t step() const { return step_; }
  void go_to_step(std::size_t step);
  /// Makes the move that the hint ends in.
  void apply_hint();
  /// Counts one more hint against the game, for help that came in another way.
  void note_help();

  // What is drawn and said.

  /// What the hint, or else the tutorial, points out on the board.
  Sketch sketch() const;
  /// What the game has to say, such as "Paused". If it has nothing, it is `standing`, the puzzle's
  /// own card on how the board stands against the rules.
  Card card_over(Card standing) const;
  Card hint_card() const;

  // Dealt games, and their results.

  /// Null unless the page dealt this puzzle.
  const Game* game() const { return editor_->game(); }
  Day today() const;
  const Scores& scores() const;
  /// Opens the deal's puzzle, as the player left it if they have had it before.
  void deal(const Deal& deal);
  void deal_at_random(int side, Difficulty difficulty);
  /// For `Board::make`: starts the job that makes a puzzle.
  template <typename Kind>
  void start_dealing(const typename Kind::Request& request,
                     std::function<void(typename Kind::Report)> on_report) {
    dealer_.start<Kind>(request, std::move(on_report),
                        [this](std::string_view reason) { refuse_deal(reason); });
  }
  bool dealing() const { return dealer_.running(); }
  void stop_dealing();
  /// Puts a puzzle that has been dealt on screen, and starts its clock.
  void open(Draft draft);
  /// Tells the player that no puzzle could be made.
  void refuse_deal(std::string_view reason);
  /// Copies the time and the hints taken, with a link to the puzzle unsolved.
  void share_result() const;

  // The clock.

  /// Whether the game has a clock that can still run.
  bool timed() const;
  const Clock& clock() const { return clock_; }
  /// The time played so far.
  std::uint64_t milliseconds() const;
  void start_clock();
  void pause();
  /// The clock runs only while the player can see the board.
  void set_seen(bool seen);
  /// Whether the player has chosen not to see the time. It holds for every game in this browser.
  bool hides_clock() const;
  void hide_clock(bool hide);

 private:
  /// The press that a drag goes on from.
  struct Stroke {
    Square start;
    CellMark was = CellMark::Open;  ///< The mark that the cell had before the press.
  };

  void move(std::span<const Square> cells, CellMark mark);
  void store_clock();
  void finish();
  /// Null unless the tutorial is under way.
  const Prompt* prompt() const;
  /// A piece on a cell where the tutorial's solution has none.
  std::optional<Square> stray_piece() const;
  Card result_card() const;

  Editor* editor_;
  Board* board_;
  const GameKind* kind_;
  JobSlot dealer_;
  std::optional<Stroke> stroke_;
  bool cross_tool_ = false;
  bool just_solved_ = false;
  bool beat_best_ = false;  ///< The game was solved faster than any before it of its kind.
  std::optional<Hint> hint_;
  std::size_t step_ = 0;
  Clock clock_;
  mutable std::optional<Scores> scores_;
  mutable std::uint64_t scores_revision_ = 0;  ///< The Library's `flags_revision` for `scores_`.
};

}  // namespace sightline::web::game
