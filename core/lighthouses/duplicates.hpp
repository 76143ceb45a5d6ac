#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/lighthouses/entry.hpp"

namespace sightline::lighthouses {

/// An entry whose name an earlier one has too. Both are places in the list.
struct Duplicate {
  std::size_t entry = 0;
  std::size_t earlier = 0;  ///< The first with this name and grid, or else with this name.
  /// The same entry once more. Otherwise it is a second try, or another entrant of that name.
  bool same_grid = false;

  friend bool operator==(const Duplicate&, const Duplicate&) = default;
};

/// In the order of the entries. Grids without a name are nobody's, and so repeat nothing.
std::vector<Duplicate> find_duplicates(std::span<const Entry> entries);

}  // namespace sightline::lighthouses
