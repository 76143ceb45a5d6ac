#pragma once

// One part of a nursery as bit sets, for counting. The cells are numbered segment by segment, in
// the direction that has the fewest segments, so a placement can be built in the order of the bits.

#include <boost/multiprecision/cpp_int.hpp>

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/bit_set.hpp"
#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {

/// A number of placements, of any size.
using BigCount = boost::multiprecision::cpp_int;

class BitBoard {
 public:
  explicit BitBoard(const Subproblem& part);

  static std::uint64_t bytes_for(const Subproblem& part) {
    return std::uint64_t{part.size()} * ((part.size() / 8) + sizeof(Word));
  }

  std::uint32_t size() const { return size_; }
  std::uint32_t words() const { return words_; }
  int direction() const { return direction_; }
  std::uint32_t segments() const { return count_bits(last_bits_); }
  /// Whether trees block few lines of sight. Then the same cells are seldom left open twice, and a
  /// cache of counts is of little use.
  bool is_open_ground() const { return open_ground_; }
  /// The vertex that each bit stands for.
  std::span<const Vertex> order() const { return order_; }

  /// The cells with higher bits that a lizard on `cell` does not see.
  const Word* safe_after(std::uint32_t cell) const {
    return &safe_after_[std::size_t{cell} * words_];
  }

  /// How many segments have a cell in `open`. Its words before `first_word` must be 0.
  std::uint32_t live_segments(const Word* open, std::uint32_t first_word) const {
    return count_live_runs({open + first_word, open + words_},
                           std::span(last_bits_).subspan(first_word));
  }

 private:
  std::uint32_t size_;
  std::uint32_t words_;
  int direction_ = kRow;
  bool open_ground_ = false;
  std::vector<Vertex> order_;
  std::vector<Word> last_bits_;
  std::vector<Word> safe_after_;
};

}  // namespace sightline::lizards
