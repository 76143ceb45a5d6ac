#pragma once

// Random small nurseries, the ways to shrink them, and brute force with none of the product's code.

#include <bit>
#include <ostream>
#include <utility>

#include "tests/unit/lizards/support.hpp"
#include "tests/unit/properties/property.hpp"

namespace sightline::lizards::search_test {

struct Sample {
  Nursery nursery;
  /// p is this much under the maximum, so that a tight task stays tight as it shrinks.
  int spare = 0;
  std::uint64_t seed = 1;
};

inline void showValue(const Sample& sample,  // NOLINT(readability-identifier-naming)
                      std::ostream& out) {
  out << "p = maximum - (" << sample.spare << "), seed " << sample.seed
      << drawing_of(sample.nursery);
}

enum class Givens : std::uint8_t { None, Safe, Any };

inline Sample random_sample(Random& random, Givens givens) {
  constexpr std::array kSides{1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 7};
  constexpr std::array kSpares{-2, -1, -1, -1, 0, 0, 0, 0, 1, 2, 4};
  const int side = kSides[random.below(kSides.size())];
  const std::uint32_t percent = random.below(random.chance(1, 2) ? 25 : 80);
  Sample sample{wooded(side, percent, random.next()), kSpares[random.below(kSpares.size())],
                random.below(1000)};
  for (auto left = givens == Givens::None ? 0 : 1 + random.below(3); left > 0; --left) {
    const bool anywhere = givens == Givens::Any && random.chance(1, 8);
    const auto cells =
        anywhere ? sample.nursery.find_all(Cell::Empty) : safe_squares(sample.nursery);
    if (cells.empty()) break;
    sample.nursery[cells[random.below(static_cast<std::uint32_t>(cells.size()))]] = Cell::Lizard;
  }
  return sample;
}

/// A smaller board, one lizard or tree fewer, or plainer numbers.
inline std::vector<Sample> simpler_samples(const Sample& sample) {
  std::vector<Sample> simpler;
  if (const int side = sample.nursery.rows() - 1; side > 0) {
    for (const Square corner : {Square{0, 0}, Square{0, 1}, Square{1, 0}, Square{1, 1}}) {
      simpler.emplace_back(sample).nursery = cropped(sample.nursery, corner, side, side);
    }
  }
  for (const Cell kind : {Cell::Lizard, Cell::Tree}) {
    for (const Square cell : sample.nursery.find_all(kind)) {
      simpler.emplace_back(sample).nursery[cell] = Cell::Empty;
    }
  }
  if (sample.spare != 0) simpler.emplace_back(sample).spare -= sample.spare > 0 ? 1 : -1;
  if (sample.seed != 1) simpler.emplace_back(sample).seed = 1;
  return simpler;
}

/// A placement on a board of up to 64 cells, a bit a cell.
using Mask = std::uint64_t;

/// What trying every safe set of cells says of a sample.
class Truth {
 public:
  explicit Truth(const Sample& sample)
      : nursery_(sample.nursery), seen_from_(nursery_.cells().size()) {
    for (std::size_t from = 0; from < seen_from_.size(); ++from) {
      for (std::size_t to = 0; to < from; ++to) {
        if (!can_see(nursery_, nursery_.square_at(from), nursery_.square_at(to))) continue;
        seen_from_[from] |= Mask{1} << to;
        seen_from_[to] |= Mask{1} << from;
      }
    }
    givens_ = mask_of(nursery_.find_all(Cell::Lizard));
    free_ = mask_of(nursery_.find_all(Cell::Empty));
    if (is_safe(givens_)) extend(mask_of(safe_squares(nursery_)), given(), ways_);
    lizards_ = static_cast<std::uint32_t>(std::max(1, static_cast<int>(maximum()) - sample.spare));
  }

  std::uint32_t given() const { return std::popcount(givens_); }
  bool givens_clash() const { return ways_.empty(); }
  std::uint32_t maximum() const {
    return givens_clash() ? given() : static_cast<std::uint32_t>(ways_.size() - 1);
  }
  /// The sample's p, and how many placements it has.
  std::uint32_t lizards() const { return lizards_; }
  std::uint64_t ways() const { return lizards_ < ways_.size() ? ways_[lizards_] : 0; }

  std::uint32_t most_among(const std::vector<Square>& cells) const {
    std::vector<std::uint64_t> ways;
    extend(mask_of(cells), 0, ways);
    return static_cast<std::uint32_t>(ways.size() - 1);
  }

  Mask mask_of(const std::vector<Square>& cells) const {
    Mask mask = 0;
    for (const Square cell : cells) mask |= Mask{1} << nursery_.index_of(cell);
    return mask;
  }
  /// Whether these are `lizards` safe lizards on free cells, the given ones among them.
  bool is_placement(Mask mask, std::uint32_t lizards) const {
    return (mask & ~free_) == givens_ && std::cmp_equal(std::popcount(mask), lizards) &&
           is_safe(mask);
  }
  bool is_placement(const Nursery& board, std::uint32_t lizards) const {
    return board.find_all(Cell::Tree) == nursery_.find_all(Cell::Tree) &&
           is_placement(mask_of(board.find_all(Cell::Lizard)), lizards);
  }
  bool is_completion(const std::vector<Square>& added) const {
    return added.size() + given() == lizards_ && is_placement(mask_of(added) | givens_, lizards_);
  }

 private:
  bool is_safe(Mask mask) const {
    for (Mask left = mask; left != 0; left &= left - 1) {
      if ((seen_from_[std::countr_zero(left)] & mask) != 0) return false;
    }
    return true;
  }
  void extend(Mask safe, std::uint32_t placed, std::vector<std::uint64_t>& ways) const {
    if (placed >= ways.size()) ways.resize(placed + 1);
    ++ways[placed];
    while (safe != 0) {
      const int cell = std::countr_zero(safe);
      safe &= safe - 1;
      extend(safe & ~seen_from_[cell], placed + 1, ways);
    }
  }

  Nursery nursery_;
  std::vector<Mask> seen_from_;
  Mask givens_ = 0;
  Mask free_ = 0;
  std::vector<std::uint64_t> ways_;  ///< By the number of lizards in all.
  std::uint32_t lizards_ = 0;
};

/// Checks `holds(sample, truth)`.
template <typename Holds>
void for_all_samples(Givens givens, Holds holds) {
  check_property<Sample>([givens](Random& random) { return random_sample(random, givens); },
                         simpler_samples,
                         [&](const Sample& sample) { holds(sample, Truth(sample)); });
}

}  // namespace sightline::lizards::search_test
