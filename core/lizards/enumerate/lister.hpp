#pragma once

// Lists different placements by Lawler's partitioning. Given one placement v1 ... vp, every other
// keeps v1 ... v(i-1) and avoids vi for exactly one i. So each i is a smaller question, "is there
// any such placement?", and the answer to it is partitioned in turn. No placement comes twice, none
// is missed, and there are at most p questions for each one listed.
//
// The task's own search finds the first placement. Branch and bound answers the questions, smallest
// first, so placements that follow each other tend to differ in few lizards. Where `ExactCover`
// suits the task, it finds all but the first instead, and far faster.

#include <cstdint>
#include <memory>

#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

class Lister {
 public:
  /// Stops after `limit` placements, once it knows whether there is another.
  Lister(const SharedTask& task, std::uint64_t limit, const SearchOptions& options);
  Lister(Lister&& other) noexcept;
  Lister& operator=(Lister&& other) noexcept;
  ~Lister();

  /// Ends as Solved once the list is whole or has reached its limit, even if it is empty, and as
  /// Unknown if memory runs out first. Where it pauses makes no difference to the list.
  Status advance(Budget& budget);
  Status status() const;

  /// What has been found so far.
  const Listing& listing() const;
  /// Moves the listing out, which needs no memory for a copy.
  Listing take_listing() &&;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
