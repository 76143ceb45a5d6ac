#pragma once

// `ExactCover` as an attempt of DFS. Unlike the other attempts it is never given up, only set
// aside, so that a search of the whole tree does no work twice.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "core/lizards/search/exact_cover.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

class ExhaustiveAttempt {
 public:
  explicit ExhaustiveAttempt(ExactCover cover) : cover_(std::move(cover)) {}

  /// Clears the board. The next steps put back the lizards that lead to its next choice.
  void set_aside() { shown_.clear(); }

  /// Takes one step, and returns its event if it has one.
  std::optional<Event> step(Budget& budget);
  /// Does what many calls of `step` would, and much faster, but has no events to give. It stops
  /// when the budget or the dead ends run out, and returns false if `step` has to go first.
  bool hurry(Budget& budget, std::uint64_t& dead_ends_left, Statistics& statistics);

  Status status() const { return status_; }
  std::vector<Square> lizards() const { return shown_; }
  std::uint64_t bytes() const { return cover_.bytes(); }

 private:
  void end_node(ExactCover::Node node, Budget& budget);

  ExactCover cover_;
  /// The lizards on the board, as far as the events have told.
  std::vector<Square> shown_;
  /// The latest node of `cover_`, while some of its events are still to tell.
  std::optional<ExactCover::Node> untold_;
  bool is_lifting_ = false;  ///< The lizard of `untold_` is not yet in `shown_`.
  Status status_ = Status::Running;
};

}  // namespace sightline::lizards
