#include "core/lizards/board/parts.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/base/random.hpp"
#include "core/base/sort_by.hpp"

namespace sightline::lizards {
namespace {

Square shift_between(const OpenCell& from, const OpenCell& to) {
  return {to.row - from.row, to.column - from.column};
}

/// A hash of a part that does not depend on where it lies.
std::uint64_t hash_of_shape(std::span<const OpenCell> cells) {
  std::uint64_t hash = 0;
  for (const OpenCell& cell : cells) {
    const Square place = shift_between(cells.front(), cell);
    hash += scramble((static_cast<std::uint64_t>(place.row) << 32) +
                     (static_cast<std::uint64_t>(place.column) << kDirections) + cell.starts);
  }
  return hash;
}

bool have_one_shape(std::span<const OpenCell> some, std::span<const OpenCell> others) {
  const Square shift = shift_between(some.front(), others.front());
  return std::ranges::equal(some, others, [&](const OpenCell& one, const OpenCell& other) {
    return shift_between(one, other) == shift && one.starts == other.starts;
  });
}

}  // namespace

void Part::copy_into(std::vector<Square>& all, std::span<const Square> lizards) const {
  for (const Square shift : shifts) {
    for (const Square cell : lizards)
      all.push_back({cell.row + shift.row, cell.column + shift.column});
  }
}

Parts::Parts(std::span<const OpenCell> cells, std::span<const std::uint32_t> sizes, int side)
    : count_(static_cast<std::uint32_t>(sizes.size())), side_(side) {
  std::unordered_map<std::uint64_t, std::size_t> by_hash;
  for (const std::uint32_t size : sizes) {
    const std::span own = cells.first(size);
    cells = cells.subspan(size);
    const auto [known, is_new] = by_hash.try_emplace(hash_of_shape(own), parts_.size());
    if (Part* const same = is_new ? nullptr : &parts_[known->second];
        same != nullptr && have_one_shape(same->cells, own)) {
      same->shifts.push_back(shift_between(same->cells.front(), own.front()));
    } else {
      parts_.push_back({{own.begin(), own.end()}, {Square{}}});
      different_cells_ += size;
    }
  }
  sort_by(parts_, [](const Part& part) { return part.cells.size(); });
}

FirstCopies::FirstCopies(Parts parts) : parts_(std::move(parts)) {
  std::vector<std::pair<OpenCell, std::uint32_t>> merged;
  merged.reserve(parts_.different_cells());
  for (std::uint32_t index = 0; index < parts_.all().size(); ++index) {
    for (const OpenCell& cell : parts_.all()[index].cells) merged.emplace_back(cell, index);
  }
  std::ranges::sort(merged, {}, [](const auto& one) { return one.first.square(); });
  std::vector<OpenCell> cells;
  for (const auto& [cell, index] : merged) {
    cells.push_back(cell);
    part_of_.push_back(index);
  }
  segments_ = std::make_shared<const Segments>(cells, parts_.side(), 0);
}

}  // namespace sightline::lizards
