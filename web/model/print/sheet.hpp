#pragma once

// Puzzles on paper, as HTML and SVG that shell/page/print.css lays out.

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sightline::web {

/// A board with a longer side than this is not printed, since its cells would be too small for a
/// pencil.
inline constexpr int kLongestPrintedSide = 50;
inline constexpr const char* kTooLargeToPrint = "a board over 50 cells wide or high fits no page";

/// The work that the search for a printed answer may do, in the units of `Budget`: some seconds'
/// worth.
inline constexpr std::int64_t kWorkForAnAnswer = 500'000'000;

struct PrintedPuzzle {
  /// Why there is no puzzle, without the full stop. Empty if there is one.
  std::string refusal{};
  std::string rules{};
  std::string task{};  ///< The puzzle's caption, such as "Place 12 ships".
  /// The board's longer side, in cells.
  int side = 0;
  /// The puzzle, as SVG.
  std::string board{};
  /// The solved board, as SVG. Empty if there is none to give.
  std::string answer{};
  /// A sentence to print with the answer, such as "One of several solutions." Empty if the answer
  /// is proved to be the only one.
  std::string remark{};
};

/// The `remark` for a puzzle of which `found` solutions were found. `complete` says that there are
/// no others.
std::string remark_on(std::size_t found, bool complete);

/// The HTML for printing one or more puzzles of one size and one set of rules. The answers start a
/// page of their own.
std::string sheet_html(std::string_view title, std::span<const PrintedPuzzle> puzzles,
                       bool with_answers);

}  // namespace sightline::web
