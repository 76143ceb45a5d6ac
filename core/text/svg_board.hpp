#pragma once

// A board as an <svg> element, for a printed sheet or a page of feedback. This file knows where
// things go. What they look like is up to the caller, and to the style sheet of its page.

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline {

/// The side of a cell, in the picture's own units.
inline constexpr int kSvgCell = 100;

struct SvgBoard {
  int rows = 0;  ///< How many rows are drawn, which may be only a part of the board.
  int columns = 0;
  /// What stands on a cell, as SVG around the origin, which is the cell's centre. Empty for
  /// nothing.
  std::function<std::string(Square)> piece_at;

  Square first{};         ///< The cell at the top left of the picture.
  bool numbered = false;  ///< Whether rows and columns have their numbers beside them.
  /// Pairs of cells that are joined by a line of the class "fault", under the pieces.
  std::vector<std::pair<Square, Square>> joined{};
  std::string attributes{};  ///< More attributes for the <svg> element, already escaped.
};

/// The board as an <svg> element. Behind the pieces it draws a rectangle of the CSS class "ground",
/// and the grid as a path of the class "lines".
std::string to_svg(const SvgBoard& board);

}  // namespace sightline
