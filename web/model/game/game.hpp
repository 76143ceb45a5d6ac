#pragma once

// A game is a puzzle that the page generates ("deals") for a player: the daily puzzle, a level, or
// a random one.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/hint.hpp"
#include "web/model/dates.hpp"

namespace sightline::web::game {

inline constexpr std::array<std::string_view, 3> kDifficultyNames{"Easy", "Medium", "Hard"};
/// The side, in cells, of the smallest puzzle that the page generates for a player.
inline constexpr int kSmallestSide = 5;
/// The side, in cells, of the largest puzzle that the page generates for a player.
inline constexpr int kLargestSide = 12;

/// Says which puzzle to generate. The same `Deal` gives everyone the same puzzle.
struct Deal {
  enum class Kind : std::uint8_t { Random, Daily, Level };

  Kind kind = Kind::Random;
  std::uint32_t number = 0;  ///< By `kind`: the random seed, the `Day`, or the level from 1.
  int side = kSmallestSide;
  Difficulty difficulty = Difficulty::Easy;

  /// The daily puzzles grow larger and harder from Monday to Sunday.
  static Deal daily(Day day);
  static Deal level(std::uint32_t number);

  /// The first level is a fixed puzzle, which comes with a guide and has no clock.
  bool is_tutorial() const { return kind == Kind::Level && number == 1; }
  std::optional<Deal> next_level() const;
  std::uint64_t seed() const;

  /// The puzzle's difficulty and size, such as "Easy 7 × 7".
  std::string grade() const;
  /// The puzzle's title: "Level 3", "Daily, 1 March 2027", or for a random one "Easy 7 × 7".
  std::string title() const;

  friend bool operator==(const Deal&, const Deal&) = default;
};

/// How many levels each puzzle has.
inline constexpr std::uint32_t kLevels = 10;

/// A generated puzzle, and the player's time, hints and result on it.
struct Game {
  Deal deal;
  /// A hash of the puzzle as it was generated. Earlier releases let a game be edited, and a stored
  /// document that no longer matches its hash is not treated as a game.
  std::string puzzle;
  std::uint64_t milliseconds = 0;
  std::uint32_t hints = 0;
  /// Whether the player has ever solved the puzzle. It stays true even if the board is cleared, and
  /// the clock does not run again.
  bool solved = false;

  /// The id of the game's document in the Library, so that asking for the same puzzle again finds
  /// the player's progress.
  std::string id() const;
  /// The game's caption in the Library's list, such as "Easy 7 × 7, solved".
  std::string caption() const { return deal.grade() + (solved ? ", solved" : ", not solved yet"); }

  friend bool operator==(const Game&, const Game&) = default;
};

/// What the tutorial says until the player puts a piece on `cell`. The cells of all its prompts are
/// the tutorial's solution.
struct Prompt {
  Square cell;
  /// Whether the tutorial draws a frame round `cell`, which gives the move away.
  bool points = true;
  std::string_view title;
  std::string_view text;
  /// The two ends of a run of cells that is highlighted, if the text speaks of one.
  std::optional<std::array<Square, 2>> band{};
};

/// What the shared code for playing needs to know of a kind of puzzle: its names, its tutorial and
/// its smallest sizes.
struct GameKind {
  std::string_view id;
  std::string_view name;   ///< The puzzle's name, such as "Lizards".
  std::string_view piece;  ///< The label of the tool that places a piece, such as "Lizard".
  std::string_view cross;
  std::span<const Prompt> tutorial;
  int (*smallest_side)(Difficulty difficulty);

  /// The name of a game's document, such as "Lizards: Level 3".
  std::string name_of(const Deal& deal) const { return std::string(name) + ": " + deal.title(); }
};

/// Whether a document in the Library has the id of a game, as `Game::id` makes them.
bool is_game_id(std::string_view id);

/// A time as a clock shows it: "0:07", "12:34" or "1:02:03".
std::string as_clock(std::uint64_t milliseconds);

// Links and saved documents hold these bytes, so later releases must go on reading them.

void fields(auto& archive, Deal& deal) {
  archive(deal.kind, deal.number, deal.side, deal.difficulty);
  archive.check(deal.kind <= Deal::Kind::Level && deal.difficulty <= Difficulty::Hard);
  archive.check(deal.side >= 1 && deal.side <= kLargestSide);
  archive.check(deal.kind != Deal::Kind::Daily || deal.number <= kLastDay);
  archive.check(deal.kind != Deal::Kind::Level || (deal.number >= 1 && deal.number <= kLevels));
}

void fields(auto& archive, Game& game) {
  archive(game.deal, game.puzzle, game.milliseconds, game.hints, game.solved);
}

}  // namespace sightline::web::game
