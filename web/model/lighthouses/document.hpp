#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/model/lighthouses/fields.hpp"
#include "web/model/play/game.hpp"

namespace sightline::web::seas {

using lighthouses::Cell;
using lighthouses::Difficulty;
using lighthouses::Entry;
using lighthouses::Mark;
using lighthouses::Marks;
using lighthouses::Puzzle;
using lighthouses::Sea;

/// Shared, so that a step of undo does not copy a large contest.
using Entries = std::shared_ptr<const std::vector<Entry>>;

inline Entries shared(std::vector<Entry> entries) {
  return std::make_shared<const std::vector<Entry>>(std::move(entries));
}

struct Preferences {
  std::string player;
  bool shade_forbidden = true;
  bool show_solution = true;
  Difficulty difficulty = Difficulty::Medium;  ///< Of the next new puzzle, like the seed.
  std::uint32_t seed = 1;
  std::optional<play::Game> game{};  ///< Here, since no undo turns its clock back.

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

/// A contest: its puzzle, the player's marks, and the entries.
struct Document {
  Puzzle puzzle;
  Marks marks = Marks(puzzle.sea.rows(), puzzle.sea.columns());
  /// Someone else's, which came by a contest link: it cannot be edited, hinted at or solved.
  bool guest = false;
  Entries entries = shared({});
  bool sample = false;  ///< The entries are the sample's, and answer no puzzle of the user's.
  Preferences preferences{};
  /// What a resize has cut off, for when the sea grows again.
  Sea uncropped_sea{};
  Marks uncropped_marks{};

  std::size_t bytes_beside(const Document& other) const {
    const auto bytes_of = [](const Sea& sea) { return sizeof(Entry) + sea.cells().size_bytes(); };
    return (2 * bytes_of(puzzle.sea)) +
           (entries == other.entries ? 0 : entries->size() * bytes_of(puzzle.sea));
  }

  friend bool operator==(const Document&, const Document&) = default;
};

// The Library holds these bytes, so later releases must go on reading them.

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
                                    [](Mark mark) { return mark <= Mark::Water; }));
}

}  // namespace sightline::web::seas
