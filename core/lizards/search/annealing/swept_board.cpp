#include "core/lizards/search/annealing/swept_board.hpp"

#include <algorithm>
#include <bit>

namespace sightline::lizards {

SweptBoard::SweptBoard(const Segments& segments)
    : lines_(segments),
      side_(segments.side()),
      words_per_row_(static_cast<int>(words_for(side_))),
      row_(side_ - 1),
      lizards_(index_of({side_, 0})),
      block_numbers_(lizards_.size(), AllTrees),
      sweep_(words_per_row_ + 1) {
  blocks_.reserve(SharedBlocks + std::min<std::size_t>(lizards_.size(), segments.size()));
  blocks_.resize(SharedBlocks);
  blocks_[AllClear] = {.clear = ~Word{0}, .allowed = ~Word{0}, .marks = {}};
  for (Segment segment = 0; segment < segments.first(kRow + 1); ++segment) {
    const Segments::Extent extent = segments.extent(segment);
    for_each_word(extent.column, extent.column + extent.length, [&](unsigned word, Word bits) {
      const Square cell{extent.row, static_cast<int>(word * kWordBits)};
      if (bits == ~Word{0}) {
        block_numbers_[index_of(cell)] = AllClear;
      } else {
        Block& block = own_block_at(cell);
        block.allowed = block.clear |= bits;
      }
    });
  }
  for (Segment segment = 0; segment < segments.size(); ++segment) {
    own_block_at(segments.start_of(segment));
  }
  next_row();
  for (const Segment segment : segments.taken()) {
    segments.for_each_cell(segment, [&](Square cell) { forbid(cell); });
  }
}

SweptBoard::Block& SweptBoard::own_block_at(Square cell) {
  std::uint32_t& number = block_numbers_[index_of(cell)];
  if (number < SharedBlocks) {
    blocks_.push_back(blocks_[number]);
    number = static_cast<std::uint32_t>(blocks_.size() - 1);
  }
  return blocks_[number];
}

void SweptBoard::forbid(Square cell) {
  own_block_at(cell).allowed &= ~bit_of(cell.column);
  if (cell.row == row_) sweep_[cell.column / kWordBits].allowed &= ~bit_of(cell.column);
}

std::uint64_t SweptBoard::bytes() const {
  return lines_.bytes() + (blocks_.size() * sizeof(Block)) +
         (lizards_.size() * (sizeof(Word) + sizeof(block_numbers_[0])));
}

std::vector<Square> SweptBoard::cells_of(std::span<const Word> bits) const {
  std::vector<Square> cells;
  for (int index = 0; index < std::ssize(bits); ++index) {
    for (Word left = bits[index]; left != 0; left &= left - 1) {
      cells.push_back({index / words_per_row_,
                       (index % words_per_row_ * int{kWordBits}) + std::countr_zero(left)});
    }
  }
  return cells;
}

}  // namespace sightline::lizards
