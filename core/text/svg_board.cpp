#include "core/text/svg_board.hpp"

#include <fmt/format.h>

namespace sightline {
namespace {

/// Where a cell's centre is: down from the board's top edge, and across from its left edge.
Square centre_of(const SvgBoard& board, Square cell) {
  return {((cell.row - board.first.row) * kSvgCell) + (kSvgCell / 2),
          ((cell.column - board.first.column) * kSvgCell) + (kSvgCell / 2)};
}

std::string ground_of(const SvgBoard& board) {
  const int width = board.columns * kSvgCell;
  const int height = board.rows * kSvgCell;
  std::string lines;
  for (int row = 1; row < board.rows; ++row) {
    lines += fmt::format("M0 {}h{}", row * kSvgCell, width);
  }
  for (int column = 1; column < board.columns; ++column) {
    lines += fmt::format("M{} 0v{}", column * kSvgCell, height);
  }
  return fmt::format(R"(<rect class="ground" width="{}" height="{}"/><path class="lines" d="{}"/>)",
                     width, height, lines);
}

std::string numbers_of(const SvgBoard& board) {
  std::string svg;
  for (int row = board.first.row; row < board.first.row + board.rows; ++row) {
    svg += fmt::format(R"(<text x="-60" y="{}">{}</text>)", centre_of(board, {row, 0}).row + 15,
                       row + 1);
  }
  for (int column = board.first.column; column < board.first.column + board.columns; ++column) {
    svg += fmt::format(R"(<text x="{}" y="-25">{}</text>)", centre_of(board, {0, column}).column,
                       column + 1);
  }
  return svg;
}

std::string contents_of(const SvgBoard& board) {
  std::string svg;
  for (const auto& [one, other] : board.joined) {
    const Square from = centre_of(board, one);
    const Square to = centre_of(board, other);
    svg += fmt::format(R"(<line class="fault" x1="{}" y1="{}" x2="{}" y2="{}"/>)", from.column,
                       from.row, to.column, to.row);
  }
  for (int row = board.first.row; row < board.first.row + board.rows; ++row) {
    for (int column = board.first.column; column < board.first.column + board.columns; ++column) {
      const std::string piece = board.piece_at({row, column});
      if (piece.empty()) continue;
      const Square centre = centre_of(board, {row, column});
      svg +=
          fmt::format("<g transform=\"translate({} {})\">{}</g>", centre.column, centre.row, piece);
    }
  }
  if (board.joined.empty()) return svg;
  // An inner <svg> cuts off a line to a cell that is not drawn.
  return fmt::format(R"(<svg width="{}" height="{}">{}</svg>)", board.columns * kSvgCell,
                     board.rows * kSvgCell, svg);
}

}  // namespace

std::string to_svg(const SvgBoard& board) {
  constexpr int kEdge = 4;  // A margin, in SVG units, for the outer half of the board's outline.
  const int left = board.numbered ? 130 : kEdge;
  const int top = board.numbered ? 80 : kEdge;
  return fmt::format(R"(<svg {} viewBox="-{} -{} {} {}">{}{}{}</svg>)", board.attributes, left, top,
                     left + (board.columns * kSvgCell) + kEdge,
                     top + (board.rows * kSvgCell) + kEdge, ground_of(board),
                     board.numbered ? numbers_of(board) : "", contents_of(board));
}

}  // namespace sightline
