#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/model/game/game.hpp"
#include "web/model/lighthouses/document/fields.hpp"

namespace sightline::web::lighthouses_page {

using lighthouses::Cell;
using lighthouses::Entry;
using lighthouses::kShip;
using lighthouses::kWater;
using lighthouses::Marks;
using lighthouses::Puzzle;
using lighthouses::Sea;

/// The entries are shared between copies of a document, so that a step of undo does not copy a
/// large contest.
using Entries = std::shared_ptr<const std::vector<Entry>>;

inline Entries shared(std::vector<Entry> entries) {
  return std::make_shared<const std::vector<Entry>>(std::move(entries));
}

/// The settings that are saved with a contest, and that undo leaves alone.
struct Preferences {
  /// The name that goes on the user's own entry.
  std::string player;
  bool shade_forbidden = true;
  bool show_solution = true;
  /// The difficulty of the next new puzzle.
  Difficulty difficulty = Difficulty::Medium;
  /// The seed of the last new puzzle, or the one chosen for the next.
  std::uint32_t seed = 1;
  /// The game's clock and result, if this is a daily, level or random puzzle. It is among the
  /// preferences so that undo cannot turn the clock back.
  std::optional<game::Game> game{};

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// A contest: its puzzle, the player's marks, and the entries.
struct Document {
  Puzzle puzzle;
  Marks marks = Marks(puzzle.sea.rows(), puzzle.sea.columns());
  /// Whether the contest is someone else's, and came by a contest link. Then it cannot be edited,
  /// and hints and the solver are off.
  bool guest = false;
  Entries entries = shared({});
  /// Whether the entries are those of the sample contest, which are dropped when the puzzle
  /// changes.
  bool sample = false;
  Preferences preferences{};
  /// The sea as it was before a resize cut lighthouses off, for when it grows again.
  Sea uncropped_sea{};
  Marks uncropped_marks{};

  std::size_t bytes_beside(const Document& other) const {
    const auto bytes_of = [](const Sea& sea) { return sizeof(Entry) + sea.cells().size_bytes(); };
    return (2 * bytes_of(puzzle.sea)) +
           (entries == other.entries ? 0 : entries->size() * bytes_of(puzzle.sea));
  }

  friend bool operator==(const Document&, const Document&) = default;
};

// Saved documents hold these bytes, so later releases must go on reading them.

void fields(auto& archive, Preferences& chosen) {
  archive(chosen.player, chosen.shade_forbidden, chosen.show_solution, chosen.difficulty,
          chosen.seed);
  archive.check(chosen.difficulty <= Difficulty::Hard);
  if (archive.version() >= 3) archive(chosen.game);
}

void fields(auto& archive, Document& document) {
  archive(document.puzzle, document.marks, document.guest, document.preferences, document.sample,
          document.entries, document.uncropped_sea, document.uncropped_marks);
  archive.check(marks_fit(document.marks, document.puzzle.sea));
  archive.check(document.entries->size() <= kPageLimits.entries);
  archive.check(std::ranges::all_of(document.uncropped_marks.cells(),
                                    [](CellMark mark) { return mark <= kWater; }));
}

}  // namespace sightline::web::lighthouses_page
