#pragma once

// The game, written once: marking cells, walking through a hint, the clock, and dealing the next
// puzzle. A puzzle's Play mode supplies the board and the rules.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/play/clock.hpp"
#include "web/model/play/editor.hpp"
#include "web/model/play/hint.hpp"
#include "web/model/play/scores.hpp"

namespace sightline::web::play {

/// What the tutorial says until a piece stands on `cell`. Together they are its solution.
struct Prompt {
  Square cell;
  bool points = true;  ///< Whether it gives the cell away.
  std::string_view title;
  std::string_view text;
  std::optional<std::array<Square, 2>> band{};  ///< The ends of a line that it speaks of.
};

/// What the game needs to know of a kind of puzzle, whatever the board.
struct Variety {
  std::string_view id;
  std::string_view name;   ///< "Lizards"
  std::string_view piece;  ///< "Lizard"
  std::string_view cross;
  std::span<const Prompt> tutorial;
  int (*smallest_side)(Difficulty difficulty);

  /// "Lizards: Level 3"
  std::string name_of(const Deal& deal) const { return std::string(name) + ": " + deal.title(); }
};

class Playing {
 public:
  Playing(Editor& editor, const Variety& variety);
  Playing(const Playing&) = delete;
  Playing& operator=(const Playing&) = delete;
  virtual ~Playing() = default;

  const Variety& variety() const { return *variety_; }
  Editor& editor() const { return *editor_; }
  virtual bool solved() const = 0;

  /// A piece, then a cross, then nothing. With `crossing`, or that tool, only the last two.
  virtual void press(Square cell, bool crossing);
  /// Carries on from that cell, in the same step of undo: crosses out the open cells, or rubs out
  /// crosses if it began on one.
  void stroke(std::span<const Square> cells);
  bool cross_tool() const { return cross_tool_; }
  void take_cross_tool(bool on) { cross_tool_ = on; }
  virtual void start_again() = 0;
  /// True once after the move that solves the puzzle.
  bool take_applause() { return std::exchange(applause_, false); }

  virtual bool hints_allowed() const { return true; }
  void ask_for_hint();
  /// Null unless one is on show.
  const Hint* hint() const { return hint_ ? &*hint_ : nullptr; }
  std::size_t step() const { return step_; }
  void go_to_step(std::size_t step);
  void apply_hint();

  /// Null unless the page dealt this puzzle.
  const Game* game() const { return editor_->game(); }
  Day today() const;
  const Scores& scores() const;
  /// Opens that puzzle, as the player left it if they have had it before.
  void deal(const Deal& deal);
  void deal_at_random(int side, Difficulty difficulty);
  /// Copies the time and the hints taken, with a link to the puzzle unsolved.
  void share_result() const;

  /// Whether there is a clock, and it has not stopped for good.
  bool timed() const;
  const Clock& clock() const { return clock_; }
  std::uint64_t milliseconds() const;
  void start_clock();
  void pause();
  /// The choice holds for every game in this browser.
  bool hides_clock() const;
  void hide_clock(bool hide);

 protected:
  /// Nothing where the player can put no mark.
  virtual std::optional<Mark> mark_at(Square cell) const = 0;
  /// As a step of undo, or else as a part of the last.
  virtual void put(std::span<const Square> cells, Mark mark, bool new_step) = 0;
  virtual std::vector<Square> pieces() const = 0;
  virtual void keep(const Game& game) = 0;
  /// Calls `show`, sooner or later.
  virtual void find_hint() = 0;
  /// Calls `open` likewise, by way of `dealer_` if that takes work.
  virtual void make(const Deal& deal) = 0;
  virtual Link unsolved_link() const = 0;
  /// There is something new to show or say.
  virtual void restage() = 0;

  void show(Hint hint);
  void open(Draft draft);
  void refuse_deal(std::string_view reason);
  /// Counts as a hint.
  void note_help();

  // For the mode to pass on.
  void drop_hint() { hint_.reset(); }
  void forget_stroke() { stroke_.reset(); }
  void stop_dealing();
  void watch_clock(bool seen);

  /// The hint's, or the tutorial's.
  Sketch sketch() const;
  /// What the game has to say, if anything, in place of how the board stands against the rules.
  Card card_over(Card standing) const;
  Card hint_card() const;

  JobSlot dealer_;

 private:
  struct Stroke {
    Square start;
    Mark was = Mark::Open;
  };

  void move(std::span<const Square> cells, Mark mark, bool new_step);
  void store_clock();
  void finish();
  /// Null unless the tutorial is under way.
  const Prompt* prompt() const;
  std::optional<Square> stray_piece() const;
  Card result_card() const;

  Editor* editor_;
  const Variety* variety_;
  std::optional<Stroke> stroke_;
  bool cross_tool_ = false;
  bool applause_ = false;
  bool beat_best_ = false;
  std::optional<Hint> hint_;
  std::size_t step_ = 0;
  Clock clock_;
  mutable std::optional<Scores> scores_;
  mutable std::uint64_t scores_revision_ = 0;
};

}  // namespace sightline::web::play
