#pragma once

// Playing, written once for every puzzle: marking cells, walking through a hint, the clock, and
// generating the next puzzle. A puzzle's Play mode has a `Session`, and gives it a `Board`.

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
  /// Generates the puzzle that `deal` names, and opens it, at once or when a worker answers.
  virtual void make(const Deal& deal) = 0;

  /// Stores the game's time, hints and result in the document.
  virtual void keep(const Game& game) = 0;
  /// A link to the game that has none of the player's marks.
  virtual Link unsolved_link() const = 0;
  /// The puzzle and the player's marks, as a document that is no game, and so can be edited.
  virtual Draft copy(std::string name) const = 0;
};

class Session {
 public:
  Session(Editor& editor, Board& board, const GameKind& kind);

  const GameKind& kind() const { return *kind_; }
  Editor& editor() const { return *editor_; }
  bool solved() const { return board_->solved(); }

  // The player's moves on the board.

  /// Each press changes the cell's mark: to a piece, then a cross, then none. With `crossing`, or
  /// with the cross tool, it goes straight to the cross.
  void press(Square cell, bool crossing);
  /// Continues the last press as a drag over `cells`, in the same step of undo. It crosses out the
  /// open cells, or rubs out crosses if the drag began on one.
  void stroke(std::span<const Square> cells);
  /// Makes a drag do nothing until the next press.
  void forget_stroke() { stroke_.reset(); }
  /// Removes the player's marks, unless the game is paused.
  void start_again();
  bool cross_tool() const { return cross_tool_; }
  void take_cross_tool(bool on) { cross_tool_ = on; }
  /// True once after the move that solves the puzzle, for the confetti.
  bool take_just_solved() { return std::exchange(just_solved_, false); }

  // Asking for a hint, and stepping through it.

  bool hints_allowed() const { return board_->hints_allowed(); }
  void ask_for_hint();
  void show(Hint hint);
  void drop_hint() { hint_.reset(); }
  /// The hint that is on show, or null.
  const Hint* hint() const { return hint_ ? &*hint_ : nullptr; }
  /// Which step of the hint is on show, from 0.
  std::size_t step() const { return step_; }
  void go_to_step(std::size_t step);
  /// Makes the move that the hint ends in.
  void apply_hint();
  /// Adds one to the game's count of hints, after which the game can set no best time.
  void note_help();
  /// Opens a copy of the game on which the solver can be run. That counts as a hint.
  void take_a_copy();

  // The marks on the board, and the message beside it.

  /// What the hint, or else the tutorial, points out on the board.
  Sketch sketch() const;
  /// The game's own message, such as "Paused" or a step of the tutorial. If it has none, returns
  /// `board_card`, the puzzle's message on how the board stands against the rules.
  Card card_or(Card board_card) const;
  Card hint_card() const;

  // Games (daily, level and random puzzles), and their results.

  /// The game's time, hints and result. Null unless this is a daily, level or random puzzle.
  const Game* game() const { return editor_->game(); }
  const Scores& scores() const;
  /// Opens the puzzle that `deal` names, as the player left it if they have had it before.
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
  /// Tells the player that no puzzle could be made.
  void refuse_deal(std::string_view reason);
  /// Copies the time and the hints taken, with a link to the puzzle unsolved.
  void share_result() const;

  // The clock that times a game.

  /// Whether the game has a clock that can still run.
  bool timed() const;
  const Clock& clock() const { return clock_; }
  /// The time played so far, both stored and not yet stored.
  std::uint64_t milliseconds() const;
  void start_clock();
  void pause();
  /// The clock runs only while the player can see the board.
  void set_seen(bool seen);
  /// Whether the player has chosen not to see the time. It holds for every game in this browser.
  bool hides_clock() const;
  void hide_clock(bool hide);

 private:
  /// The press with which a drag began.
  struct Stroke {
    Square start;
    CellMark was = CellMark::Open;  ///< The mark that the cell had before the press.
  };

  void move(std::span<const Square> cells, CellMark mark);
  void store_clock();
  /// Notes in the Library that the puzzle has had help, which outlasts the game itself.
  void flag_help() const;
  void finish();
  /// What the tutorial says now. Null unless the tutorial is under way.
  const Prompt* prompt() const;
  /// A cell on which the player has a piece and the tutorial's solution has none, if there is one.
  std::optional<Square> stray_piece() const;
  Card result_card() const;

  Editor* editor_;
  Board* board_;
  const GameKind* kind_;
  JobSlot dealer_;
  std::optional<Stroke> stroke_;
  bool cross_tool_ = false;
  bool just_solved_ = false;
  /// Whether this game beat the best time for its size and difficulty.
  bool beat_best_ = false;
  std::optional<Hint> hint_;
  std::size_t step_ = 0;
  Clock clock_;
  mutable std::optional<Scores> scores_;
  /// The Library's `flags_revision` when `scores_` was worked out.
  mutable std::uint64_t scores_revision_ = 0;
};

}  // namespace sightline::web::game
