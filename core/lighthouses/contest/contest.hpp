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

  /// The puzzle that more than half of the readable entries answer, if it is not this one. Its
  /// fleet is the one that most of them have.
  std::optional<Puzzle> puzzle_of_the_majority() const;

 private:
  void judge_new_entries();

  Puzzle puzzle_;
  std::vector<Entry> entries_;
  std::vector<Verdict> verdicts_;
  std::array<std::size_t, kVerdicts.size()> counts_{};
};

/// An entry that has the same name as an earlier one. Both are indices into the list of entries.
struct Duplicate {
  std::size_t entry = 0;
  std::size_t earlier = 0;  ///< The first with this name and grid, or else with this name.
  /// The same entry once more. Otherwise it is a second try, or another entrant of that name.
  bool same_grid = false;

  friend bool operator==(const Duplicate&, const Duplicate&) = default;
};

/// The duplicates, in the order of the entries. Grids without a name are never duplicates.
std::vector<Duplicate> find_duplicates(std::span<const Entry> entries);

}  // namespace sightline::lighthouses
