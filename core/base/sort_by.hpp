#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace sightline {

/// Sorts `items` by a whole number that `key_of` gives for each, and keeps the order of equals.
/// Each key is worked out once. Unlike with std::stable_sort, all callers share the code that
/// sorts, which keeps the page's download small.
template <typename Item, typename KeyOf>
void sort_by(std::vector<Item>& items, KeyOf key_of) {
  std::vector<std::pair<std::int64_t, std::size_t>> keys(items.size());
  for (std::size_t index = 0; index < items.size(); ++index) {
    keys[index] = {static_cast<std::int64_t>(key_of(items[index])), index};
  }
  std::ranges::sort(keys);
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const auto& [key, index] : keys) sorted.push_back(std::move(items[index]));
  items = std::move(sorted);
}

}  // namespace sightline
