#pragma once

// Best times, the streak and the levels passed. None is stored: each solved game leaves one mark in
// the Library, which is never changed, and these are worked out from them. So two tabs cannot
// overwrite each other's.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/library/library.hpp"
#include "web/model/play/game.hpp"

namespace sightline::web::play {

struct Result {
  std::string puzzle;  ///< The id of its kind of puzzle.
  Deal deal;
  std::uint64_t milliseconds = 0;
  std::uint32_t hints = 0;
  Day day = 0;             ///< When it was solved, by the player's calendar...
  std::uint64_t time = 0;  ///< ...and in milliseconds since 1970.

  /// In the form of a link, which gives it a version and a checksum.
  Library::Key mark() const;
};

void fields(auto& archive, Result& result) {
  archive(result.puzzle, result.deal, result.milliseconds, result.hints, result.day, result.time);
}

/// Of one kind of puzzle. Only the first time that a deal was solved counts.
class Scores {
 public:
  Scores(const Library& library, std::string_view puzzle);

  std::size_t solved() const { return results_.size(); }
  /// Null if it has not been solved.
  const Result* find(const Deal& deal) const;
  /// At the deal's size and difficulty, without a hint.
  std::optional<std::uint64_t> best_time(const Deal& deal) const;
  /// How many days in a row had their daily puzzle solved, up to today or else yesterday.
  std::uint32_t streak(Day today) const;

 private:
  std::vector<Result> results_;
};

}  // namespace sightline::web::play
