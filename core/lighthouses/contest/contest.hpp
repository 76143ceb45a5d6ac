#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/lighthouses/rules/judge.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// A week's entries, judged against its puzzle.
class Contest {
 public:
  Contest() = default;
  Contest(Puzzle puzzle, std::vector<Entry> entries);

  void set_puzzle(Puzzle puzzle);
  void add(std::vector<Entry> entries);

  const Puzzle& puzzle() const { return puzzle_; }
  const std::vector<Entry>& entries() const { return entries_; }
  Verdict verdict(std::size_t entry) const { return verdicts_[entry]; }
  std::size_t count(Verdict verdict) const { return counts_[static_cast<std::size_t>(verdict)]; }

  /// The puzzle that more than half of the readable entries answer, if that is not `puzzle()`. Its
  /// number of ships is the commonest among those entries.
  std::optional<Puzzle> puzzle_of_the_majority() const;

 private:
  void judge_new_entries();

  Puzzle puzzle_;
  std::vector<Entry> entries_;
  std::vector<Verdict> verdicts_;
  std::array<std::size_t, kVerdicts.size()> counts_{};
};

/// An entry that has the same name as an earlier one, in any letter case or Unicode form. `entry`
/// and `earlier` are indices into the list of entries.
struct Duplicate {
  std::size_t entry = 0;
  /// The first entry with the same name and grid, or else the first with the same name.
  std::size_t earlier = 0;
  /// Whether the earlier entry has the same grid too. If not, the later is a second try, or comes
  /// from another entrant of that name.
  bool same_grid = false;

  friend bool operator==(const Duplicate&, const Duplicate&) = default;
};

/// The duplicates, in the order of the entries. Grids without a name are never duplicates.
std::vector<Duplicate> find_duplicates(std::span<const Entry> entries);

}  // namespace sightline::lighthouses
