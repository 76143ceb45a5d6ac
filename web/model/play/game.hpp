#pragma once

// A game is a puzzle that the page dealt: the day's, a level, or one at random.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sightline::web::play {

/// In the order of each puzzle's own.
enum class Difficulty : std::uint8_t { Easy, Medium, Hard };

inline constexpr std::array<std::string_view, 3> kDifficultyNames{"Easy", "Medium", "Hard"};
inline constexpr int kSmallestSide = 5;
inline constexpr int kLargestSide = 12;

/// Counts from 1 January 1970.
using Day = std::uint32_t;

/// Which puzzle to make. The same deal gives everyone the same puzzle.
struct Deal {
  enum class Kind : std::uint8_t { Random, Daily, Level };

  Kind kind = Kind::Random;
  std::uint32_t number = 0;  ///< The seed, the day, or the level from 1.
  int side = kSmallestSide;
  Difficulty difficulty = Difficulty::Easy;

  /// They grow larger and harder from Monday to Sunday.
  static Deal daily(Day day);
  static Deal level(std::uint32_t number);

  /// The first level is made by hand, comes with a guide, and has no clock.
  bool is_tutorial() const { return kind == Kind::Level && number == 1; }
  std::optional<Deal> next_level() const;
  std::uint64_t seed() const;

  /// "Easy 7 × 7"
  std::string grade() const;
  /// "Level 3", "Daily, 1 March 2027", or else the grade.
  std::string title() const;

  friend bool operator==(const Deal&, const Deal&) = default;
};

inline constexpr std::uint32_t kLevels = 10;

struct Game {
  Deal deal;
  /// A fingerprint of the puzzle as it was dealt. A document that no longer matches it is no game.
  std::string puzzle;
  std::uint64_t milliseconds = 0;
  std::uint32_t hints = 0;
  bool solved = false;  ///< It stays so, and the clock stays stopped, if the board is cleared.

  /// Its document's id in the Library, so that the same deal finds it again.
  std::string id() const;
  /// For a list: "Easy 7 × 7, solved".
  std::string caption() const { return deal.grade() + (solved ? ", solved" : ", not solved yet"); }

  friend bool operator==(const Game&, const Game&) = default;
};

bool is_game_id(std::string_view id);

/// "0:07", "12:34", "1:02:03"
std::string as_clock(std::uint64_t milliseconds);

// Links and the Library hold these bytes.

void fields(auto& archive, Deal& deal) {
  constexpr Day kLastDay = 2'932'896;  // Of the year 9999.
  archive(deal.kind, deal.number, deal.side, deal.difficulty);
  archive.check(deal.kind <= Deal::Kind::Level && deal.difficulty <= Difficulty::Hard);
  archive.check(deal.side >= 1 && deal.side <= kLargestSide);
  archive.check(deal.kind != Deal::Kind::Daily || deal.number <= kLastDay);
  archive.check(deal.kind != Deal::Kind::Level || (deal.number >= 1 && deal.number <= kLevels));
}

void fields(auto& archive, Game& game) {
  archive(game.deal, game.puzzle, game.milliseconds, game.hints, game.solved);
}

}  // namespace sightline::web::play
