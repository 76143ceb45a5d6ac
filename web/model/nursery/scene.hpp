#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/judge.hpp"
#include "core/lizards/search/outcome.hpp"
#include "web/model/nursery/setup.hpp"

namespace sightline::web::nursery {

/// All that is drawn on the board.
struct Scene {
  Nursery board;
  std::size_t lizard_count = 0;
  std::vector<lizards::Clash> clashes;
  Grid<std::uint8_t> safe;  ///< Empty unless safe cells are shown.
  std::vector<Square> faults;
  lizards::Cover cover;
  std::optional<Square> focus;   ///< Where the hint points, or the step happened.
  std::optional<Square> ghost;   ///< A lizard that is only proposed, or has just left.
  std::vector<Square> origins;   ///< Where a move to `focus` comes from.
  std::vector<Square> segment;   ///< The cells that DFS is choosing among.
  std::vector<Square> retreats;  ///< Where DFS has tried and failed.
  std::uint64_t revision = 0;
};

}  // namespace sightline::web::nursery
