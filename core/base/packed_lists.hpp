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
};

/// For each number below `count`, the indices of the `lists` that hold it, in rising order.
template <typename Lists>
PackedLists transposed(const Lists& lists, std::uint32_t count) {
  PackedLists holders{std::vector<std::uint32_t>(count + 1), {}};
  const auto size = static_cast<std::uint32_t>(lists.size());
  for (std::uint32_t list = 0; list < size; ++list) {
    for (const std::uint32_t item : lists[list]) ++holders.starts[item];
  }
  // Each new list is filled backwards, so its entry in `starts` moves from its end to its start.
  std::partial_sum(holders.starts.begin(), holders.starts.end(), holders.starts.begin());
  holders.items.resize(holders.starts.back());
  for (std::uint32_t list = size; list-- > 0;) {
    for (const std::uint32_t item : lists[list]) holders.items[--holders.starts[item]] = list;
  }
  return holders;
}

}  // namespace sightline
