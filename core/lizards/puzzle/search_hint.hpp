#pragma once

// Hints for any nursery. They come from a search, so they give a move and no reason.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/solver.hpp"

namespace sightline::lizards {

struct Hint {
  /// How the latest search ended. If it is Solved, its placement is the one that the hint leads to.
  /// If it is Impossible, the task has no placement, whatever the player has placed.
  Outcome outcome;
  /// The proof that no placement keeps all of the player's lizards, once there is one.
  std::optional<Outcome> dead_end;
  std::optional<Square> add;
  std::optional<Square> remove;
};

/// Looks for a placement that keeps all of a player's lizards; failing that, all but one; and
/// failing that, any. Where the placement and the player's board differ is the hint.
class Hinter {
 public:
  /// `placed` are the player's lizards, oldest first, on empty cells of the task's nursery. Only
  /// the newest `most_tried_for_removal` of them are tried as the one lizard to take back.
  Hinter(Task task, std::vector<Square> placed, const SearchOptions& options,
         std::size_t most_tried_for_removal);

  Status advance(Budget& budget);
  Hint hint() const;

 private:
  bool keeps_none() const { return placed_.empty() || attempt_ > most_tried_for_removal_; }
  Solver solver_of_attempt() const;

  Task task_;
  std::vector<Square> placed_;
  SearchOptions options_;
  std::size_t most_tried_for_removal_;
  /// Which search is running: 0 keeps all the player's lizards, and k leaves out the kth newest.
  /// After `most_tried_for_removal_`, one more keeps none.
  std::size_t attempt_ = 0;
  std::int64_t work_on_attempt_ = 0;
  Solver solver_;
  std::optional<Outcome> dead_end_;
};

}  // namespace sightline::lizards
