#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/model/game/game.hpp"
#include "web/model/lighthouses/document/fields.hpp"
#include "web/model/program/source.hpp"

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

/// What the New puzzle button will make. None of it bears on the puzzle that is on screen.
struct NextPuzzle {
  int rows = lighthouses::kUsualSide;
  int columns = lighthouses::kUsualSide;
  Rules rules{};
  Difficulty difficulty = Difficulty::Medium;
  /// The seed of the last new puzzle, or the one chosen for the next.
  std::uint32_t seed = 1;

  friend bool operator==(const NextPuzzle&, const NextPuzzle&) = default;
};

/// What the page had to assume about a puzzle, because the files that were opened did not say.
enum class Assumed : std::uint8_t {
  Nothing,
  Ships,   ///< The puzzle's file gave no number of ships.
  Puzzle,  ///< There was no puzzle's file, so the lighthouses were taken from the entries.
};

/// A lighthouse that is tried out for parts 1 and 2 of the exam.
struct Trial {
  std::optional<Square> square;
  int number = 4;

  friend bool operator==(const Trial&, const Trial&) = default;
};

/// A pupil's program, and what it did on a practice exam.
struct ExamRun {
  std::optional<Source> source{};
  /// The lighthouse that is typed for the program. It starts at an edge, where part 2 has a trap.
  Trial trial{Square{0, 2}};
  bool has_run = false;
  std::string typed{};
  std::string printed{};
  std::string errors{};
  std::string failure{};  ///< Why the program did not end well. Empty if it did.

  friend bool operator==(const ExamRun&, const ExamRun&) = default;
};

/// The settings that are saved with a contest, and that undo leaves alone.
struct Preferences {
  /// The name that goes on the user's own entry.
  std::string player{};
  bool shade_forbidden = true;
  bool show_solution = true;
  NextPuzzle next{};
  /// The game's clock and result, if this is a daily, level or random puzzle. It is among the
  /// preferences so that undo cannot turn the clock back.
  std::optional<game::Game> game{};
  Announcement announcement{};
  /// Whether players may have the puzzle, because it has been published or answered. From then on
  /// its rules change only by `SeaEditor::accept_proposal`, and its lighthouses never, unless
  /// they were only `assumed` from the entries.
  bool frozen = false;
  Assumed assumed = Assumed::Nothing;
  std::optional<ExamRun> exam{};  ///< Set if the contest is a practice exam.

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
  /// Whether this is the sample contest or a practice exam, which no entry of the user's ever
  /// joins.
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

void fields(auto& archive, ExamRun& run) {
  archive(run.source, run.trial.square, run.trial.number, run.has_run);
  archive(run.typed, run.printed, run.errors, run.failure);
  archive.check(run.trial.square && run.trial.number >= 0 &&
                run.trial.number <= Cell::kLargestNumber);
}

void fields(auto& archive, Preferences& chosen) {
  NextPuzzle& next = chosen.next;
  archive(chosen.player, chosen.shade_forbidden, chosen.show_solution, next.difficulty, next.seed);
  archive.check(next.difficulty <= Difficulty::Hard);
  if (archive.version() >= 3) archive(chosen.game);
  if (archive.version() < 4) return;
  archive(next.rows, next.columns, next.rules, chosen.announcement, chosen.frozen, chosen.assumed);
  archive.check(next.rows >= 1 && next.columns >= 2 &&
                std::max(next.rows, next.columns) <= kPageLimits.sea_side);
  archive.check(chosen.assumed <= Assumed::Puzzle);
  if (archive.version() >= 5) archive(chosen.exam);
}

void fields(auto& archive, Document& document) {
  archive(document.puzzle, document.marks, document.guest, document.preferences, document.sample,
          document.entries, document.uncropped_sea, document.uncropped_marks);
  archive.check(marks_fit(document.marks, document.puzzle.sea));
  archive.check(document.entries->size() <= kPageLimits.entries);
  const std::optional<ExamRun>& exam = document.preferences.exam;
  archive.check(!exam || document.puzzle.sea.contains(exam->trial.square.value_or(Square())));
  archive.check(std::ranges::all_of(document.uncropped_marks.cells(),
                                    [](CellMark mark) { return mark <= kWater; }));
}

}  // namespace sightline::web::lighthouses_page
