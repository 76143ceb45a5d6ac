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
  /// How many days in a row had their daily puzzle solved, up to today or else yesterday.
  std::uint32_t streak(Day today) const;

 private:
  std::vector<Result> results_;
};

}  // namespace sightline::web::game
