#pragma once

// Best times, the streak and the levels passed. None of them is stored. Each solved game leaves one
// flag (a key with no value) in the Library, which is never changed, and the scores are worked out
// from those flags. So two browser tabs cannot overwrite each other's scores.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/game/game.hpp"
#include "web/model/storage/library.hpp"

namespace sightline::web::game {

struct Result {
  std::string puzzle;  ///< Which kind of puzzle was solved: its `GameKind::id`.
  Deal deal;
  std::uint64_t milliseconds = 0;
  std::uint32_t hints = 0;
  /// The day on which the game was solved, in the player's time zone.
  Day day = 0;
  /// When the game was solved, in milliseconds since 1970.
  std::uint64_t time = 0;

  /// The key under which the Library keeps this result. It has the form of a link, which gives it a
  /// version and a checksum.
  Library::Key flag() const;
};

void fields(auto& archive, Result& result) {
  archive(result.puzzle, result.deal, result.milliseconds, result.hints, result.day, result.time);
}

/// Says that the player had help with a game: a hint, or a copy on which the solver can be run. It
/// is a flag of its own, so that deleting the game, or playing it in another tab, does not undo it.
struct Help {
  std::string puzzle;  ///< Which kind of puzzle it was: its `GameKind::id`.
  Deal deal;

  Library::Key flag() const;
};

void fields(auto& archive, Help& help) {
  archive(help.puzzle, help.deal);
}

/// The scores for one kind of puzzle. If a game was solved more than once, only the first time
/// counts.
class Scores {
 public:
  Scores(const Library& library, std::string_view puzzle);

  std::size_t solved() const { return results_.size(); }
  /// The result of the puzzle that `deal` names. Null if it has not been solved.
  const Result* find(const Deal& deal) const;
  /// The fastest time in milliseconds, without a hint, on any puzzle of the deal's size and
  /// difficulty.
  std::optional<std::uint64_t> best_time(const Deal& deal) const;
  /// How many days in a row had their daily puzzle solved, on its own day or the next. A streak
  /// lasts for as long as the first daily that it lacks can still be solved in time.
  std::uint32_t streak(Day today) const;
  /// Whether the streak ends tonight unless yesterday's daily is solved.
  bool streak_needs_yesterday(Day today) const;
  /// The lowest level that has not been solved. Nothing if all have been.
  std::optional<Deal> next_level() const;

 private:
  bool solved_in_time(Day day) const;

  std::vector<Result> results_;
};

}  // namespace sightline::web::game
