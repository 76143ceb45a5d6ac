#include "core/lighthouses/duplicates.hpp"

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "core/lighthouses/format.hpp"

namespace sightline::lighthouses {

std::vector<Duplicate> find_duplicates(std::span<const Entry> entries) {
  std::map<std::string_view, std::size_t> first_by_name;
  // Only for names that repeat, so that a large contest's grids are not all written out.
  std::map<std::pair<std::size_t, std::string>, std::size_t> first_by_grid;
  const auto grid = [&](std::size_t index) {
    const Entry& entry = entries[index];
    return entry.damage ? entry.damage->rows : write_sea(entry.sea);
  };
  std::vector<Duplicate> duplicates;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (entries[index].name == kNoName) continue;
    const std::size_t first = first_by_name.try_emplace(entries[index].name, index).first->second;
    if (first == index) continue;
    first_by_grid.try_emplace({first, grid(first)}, first);
    const auto [twin, is_new] = first_by_grid.try_emplace({first, grid(index)}, index);
    duplicates.push_back({index, is_new ? first : twin->second, !is_new});
  }
  return duplicates;
}

}  // namespace sightline::lighthouses
