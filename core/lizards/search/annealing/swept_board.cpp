#include "core/lizards/search/annealing/swept_board.hpp"

#include <bit>
#include <utility>

namespace sightline::lizards {

SweptBoard::SweptBoard(SharedSegments segments)
    : segments_(std::move(segments)),
      side_(segments_->side()),
      words_per_row_(static_cast<int>((side() + kWordBits - 1) / kWordBits)),
      blocks_(index_of(side(), 0)),
      lizards_(blocks_.size()),
      holders_(segments_->size(), kNobody),
      carried_(words_per_row_ + 1) {
  for (Segment row = 0; row < segments_->first(kRow + 1); ++row) {
    for_each_block(segments_->extent(row), [](Block& block, Word bits) {
      block.clear |= bits;
      block.allowed |= bits;
    });
  }
  for (const Segment segment : segments_->taken()) {
    segments_->for_each_square(segment, [&](Square square) { forbid(square); });
  }
}

std::uint64_t SweptBoard::bytes() const {
  return (blocks_.size() * (sizeof(Block) + sizeof(Word))) + (holders_.size() * sizeof(Holder));
}

std::vector<Square> SweptBoard::squares_of(const std::vector<Word>& bits) const {
  std::vector<Square> squares;
  for (int index = 0; index < std::ssize(bits); ++index) {
    for (Word left = bits[index]; left != 0; left &= left - 1) {
      squares.push_back({index / words_per_row_,
                         (index % words_per_row_ * int{kWordBits}) + std::countr_zero(left)});
    }
  }
  return squares;
}

}  // namespace sightline::lizards
