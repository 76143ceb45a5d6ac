#pragma once

// Breadth-first search. Level k holds placements of k lizards, and is finished before the next is
// begun. A level that outgrows the width keeps its best states and drops the rest; if the search
// then runs dry, it has proved nothing, and comes back wider. Only a pass that dropped nothing says
// "impossible".

#include <cstdint>
#include <optional>
#include <variant>

#include "core/base/random.hpp"
#include "core/lizards/search/bfs/counting_levels.hpp"
#include "core/lizards/search/bfs/pocket_levels.hpp"
#include "core/lizards/search/bfs/weighing_levels.hpp"
#include "core/lizards/search/interface/search.hpp"

namespace sightline::lizards {

class BreadthFirst final : public Search {
 public:
  BreadthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options);

  /// The width of the first pass: 1,000 up to n = 100, then 10^9 / n^3, and at least 4.
  static std::uint64_t first_width(int side);

  std::unique_ptr<Search> clone() const override { return std::make_unique<BreadthFirst>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override;

 private:
  /// The next pass of one kind of level.
  struct Plan {
    std::uint64_t width;
    std::int64_t work = 0;  ///< Of the earlier ones.
  };
  /// The state that `lizards` shows.
  struct Place {
    std::uint32_t level = 0;
    std::uint64_t index = 0;
  };

  template <typename Levels>
  std::optional<Event> step(Levels& levels, Budget& budget);
  Event end_level(std::uint64_t dropped);
  std::optional<Event> widen(Budget& budget);
  bool start_pass(Budget& budget);

  SharedSegments segments_;
  std::uint32_t wanted_;
  std::uint64_t memory_limit_bytes_;
  Random random_;
  Plan counting_;
  Plan weighing_;
  std::variant<std::monostate, PocketLevels, CountingLevels, WeighingLevels> levels_;
  std::uint64_t width_ = 0;
  FamilyTree tree_;
  std::uint64_t expanded_ = 0;  ///< States of the deepest level.
  std::uint64_t built_ = 0;     ///< States of the level after it.
  Place shown_;
  Statistics statistics_;
  Status status_ = Status::Running;
};

}  // namespace sightline::lizards
