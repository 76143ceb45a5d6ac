#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace sightline {

/// Many short lists of numbers in one array, end to end, as the rows of a sparse matrix are kept.
struct PackedLists {
  /// The index in `items` at which each list starts, and then the index where the last one ends.
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> items;

  std::uint32_t size() const { return static_cast<std::uint32_t>(starts.size() - 1); }
  std::span<const std::uint32_t> operator[](std::uint32_t list) const {
    return {items.data() + starts[list], items.data() + starts[list + 1]};
  }

  /// Ends a list, which holds all that was appended to `items` since the previous call.
  void end_list() { starts.push_back(static_cast<std::uint32_t>(items.size())); }

  /// For each number below `count`, the indices of the lists that hold it, in falling order.
  PackedLists transposed(std::uint32_t count) const {
    PackedLists other{std::vector<std::uint32_t>(count + 1), items};
    for (const std::uint32_t item : items) ++other.starts[item];
    // Each new list is filled backwards, so its entry in `starts` moves from its end to its start.
    std::partial_sum(other.starts.begin(), other.starts.end(), other.starts.begin());
    for (std::uint32_t list = 0; list < size(); ++list) {
      for (const std::uint32_t item : (*this)[list]) other.items[--other.starts[item]] = list;
    }
    return other;
  }
};

}  // namespace sightline
