#include "shell/grader/report/pictures.hpp"
#include "core/text/svg_board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace sightline::grader {
namespace {

using lizards::Cell;
using lizards::Nursery;

/// The most rows and columns that are drawn. A larger board is shown only around its first fault.
constexpr int kLargestDrawn = 40;

struct Window {
  Square first;
  int side = 0;

  bool contains(Square square) const {
    return square.row >= first.row && square.row < first.row + side &&
           square.column >= first.column && square.column < first.column + side;
  }
};

Window window_on(const Nursery& board, std::span<const Fault> faults) {
  const int side = std::min(board.rows(), kLargestDrawn);
  const auto shown =
      std::ranges::find_if(faults, [](auto& fault) { return !fault.squares.empty(); });
  const Square centre = shown == faults.end() ? Square() : shown->squares.front();
  const auto start = [&](int at) { return std::clamp(at - (side / 2), 0, board.rows() - side); };
  return {{start(centre.row), start(centre.column)}, side};
}

bool is_clash(const Fault& fault, const Nursery& board) {
  return fault.squares.size() == 2 && board[fault.squares[0]] == Cell::Lizard &&
         board[fault.squares[1]] == Cell::Lizard;
}

int sign(int number) {
  return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

std::set<Square> faulty_squares(std::span<const Fault> faults) {
  std::set<Square> squares;
  for (const Fault& fault : faults) squares.insert(fault.squares.begin(), fault.squares.end());
  return squares;
}

}  // namespace

std::string draw_as_text(const Nursery& board, std::span<const Fault> faults) {
  Grid<char> letters(board.rows(), board.columns());
  std::ranges::transform(board.cells(), letters.cells().begin(),
                         [](Cell cell) { return ".L#"[static_cast<int>(cell)]; });
  for (const Fault& fault : faults) {
    if (!is_clash(fault, board)) continue;
    const auto [from, to] = std::pair(fault.squares[0], fault.squares[1]);
    const int down = sign(to.row - from.row);
    const int right = sign(to.column - from.column);
    const char line = down == 0 ? '-' : right == 0 ? '|' : down == right ? '\\' : '/';
    for (Square at{from.row + down, from.column + right}; board.contains(at) && at != to;
         at = {at.row + down, at.column + right}) {
      letters[at] = line;
    }
  }
  const std::set<Square> faulty = faulty_squares(faults);
  const auto [first, side] = window_on(board, faults);
  std::string text = "    ";
  for (int column = first.column; column < first.column + side; ++column) {
    text += fmt::format("{:>3}", (column + 1) % 100);
  }
  for (int row = first.row; row < first.row + side; ++row) {
    text += fmt::format("\n{:>4} ", row + 1);
    for (int column = first.column; column < first.column + side; ++column) {
      const bool marked = faulty.contains({row, column});
      text += {marked ? '[' : ' ', letters[{row, column}], marked ? ']' : ' '};
    }
    text.erase(text.find_last_not_of(' ') + 1);
  }
  return text + '\n';
}

std::string draw_as_svg(const Nursery& board, std::span<const Fault> faults,
                        const std::string& label) {
  constexpr int kPixelsACell = 34;
  constexpr int kMostPixels = 760;
  const Window window = window_on(board, faults);
  const std::set<Square> faulty = faulty_squares(faults);
  const auto piece_at = [&](Square cell) {
    std::string svg = faulty.contains(cell) ? R"(<circle class="fault" r="45"/>)" : "";
    if (board[cell] == Cell::Empty) return svg;
    return svg + fmt::format(R"(<use href="#{}"/>)", board[cell] == Cell::Tree ? "tree" : "lizard");
  };
  SvgBoard picture{window.side, window.side, piece_at, window.first, true};
  for (const Fault& fault : faults) {
    if (is_clash(fault, board) &&
        (window.contains(fault.squares[0]) || window.contains(fault.squares[1]))) {
      picture.joined.emplace_back(fault.squares[0], fault.squares[1]);
    }
  }
  const int pixels = std::min(kMostPixels, ((window.side + 1) * kPixelsACell) + (kPixelsACell / 2));
  picture.attributes =
      fmt::format(R"(class="board" role="img" aria-label="{}" width="{}")", label, pixels);
  return to_svg(picture);
}

std::string_view svg_shapes() {
  return R"svg(<svg width="0" height="0" aria-hidden="true" style="position:absolute"><defs>
<pattern id="ground" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="scale(10)">
<rect width="20" height="20" fill="#f4efdf"/><path d="M0 0h10v20h10V10H0z" fill="#e8e1ca"/></pattern>
<g id="tree" transform="matrix(10 0 0 10 -50 -50)">
<path d="M4.4 7h1.2v2H4.4z" fill="#7a5a3a"/>
<path d="M5 .9 7.6 4.6H6.6L8.4 7.4H1.6L3.4 4.6H2.4z" fill="#3f7a4c"/></g>
<g id="lizard" transform="matrix(10 0 0 10 -50 -50)"
fill="#b45f06" stroke="#b45f06" stroke-width=".6" stroke-linecap="round">
<ellipse cx="5" cy="2.3" rx=".6" ry=".8"/><ellipse cx="5" cy="4.9" rx=".6" ry="1.6"/>
<path d="M3 3l.5 1h3l.5-1M3 7l.5-1h3l.5 1M5 6.5q0 2.3 1.8 2" fill="none"/></g>
</defs></svg>)svg";
}

}  // namespace sightline::grader
