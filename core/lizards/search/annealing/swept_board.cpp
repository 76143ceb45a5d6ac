#include "core/lizards/search/annealing/swept_board.hpp"

#include <algorithm>
#include <bit>

namespace sightline::lizards {

LinePieces::LinePieces(const Segments& segments)
    : margin_(std::min<int>(segments.side(), kWordBits)),
      pieces_per_band_(segments.side() + (2 * margin_)),
      pieces_(std::size_t{kDirections} * words_for(segments.side()) * pieces_per_band_) {
  for (Segment segment = 0; segment < segments.size(); ++segment) {
    const int direction = segments.direction_of(segment);
    const Square start = segments.start_of(segment);
    const int first = place_on_line(start, direction);
    const int end = first + segments.extent(segment).length;
    for_each_word(first, end, [&](int word, Word bits) {
      const int place = std::max(first, word * int{kWordBits});
      Piece& piece = pieces_[index_of(moved_to(start, direction, place), direction)];
      piece.clear |= bits;
      if (place > first) piece.cells_before = static_cast<std::uint16_t>(place - first);
      if (const int after = end - ((word + 1) * int{kWordBits}); after > 0) {
        piece.cells_after = static_cast<std::uint16_t>(after);
      }
    });
  }
}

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

void SweptBoard::set_lizards(std::span<const Word> bits) {
  for (const Square cell : cells_of(lizards_)) flip(cell);
  const std::vector<Square> cells = cells_of(bits);
  for (const Square cell : cells) flip(cell);
  size_ = static_cast<std::uint32_t>(cells.size());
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
    for_each_bit(index % words_per_row_, bits[index],
                 [&](int column) { cells.push_back({index / words_per_row_, column}); });
  }
  return cells;
}

}  // namespace sightline::lizards
