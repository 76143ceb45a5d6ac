#include "core/lizards/search/annealing/line_pieces.hpp"

#include <algorithm>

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

}  // namespace sightline::lizards
