#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace sightline {

/// Many short lists of numbers in one array, end to end, as the rows of a sparse matrix are kept.
struct PackedLists {
  std::vector<std::uint32_t> starts{0};  ///< Where each list starts in `items`, and then the end.
  std::vector<std::uint32_t> items;

  std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }
  std::span<const std::uint32_t> operator[](std::uint32_t list) const {
    return {items.data() + starts[list], items.data() + starts[list + 1]};
  }

  /// Makes a list of the items that were added since the last one.
  void end_list() { starts.push_back(static_cast<std::uint32_t>(items.size())); }

  /// For each number below `count`, the lists that hold it, the last first.
  PackedLists transposed(std::uint32_t count) const {
    PackedLists other{std::vector<std::uint32_t>(count + 1), items};
    for (const std::uint32_t item : items) ++other.starts[item];
    // Each list is filled from its end, which leaves `starts` at its start.
    std::partial_sum(other.starts.begin(), other.starts.end(), other.starts.begin());
    for (std::uint32_t list = 0; list < size(); ++list) {
      for (const std::uint32_t item : (*this)[list]) other.items[--other.starts[item]] = list;
    }
    return other;
  }
};

}  // namespace sightline
