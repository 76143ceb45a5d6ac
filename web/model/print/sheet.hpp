#pragma once

// Puzzles on paper, as HTML and SVG that shell/page/print.css lays out.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/grid.hpp"

namespace sightline::web {

/// On a longer side, a cell is too small for a pencil.
inline constexpr int kLongestPrintedSide = 50;
inline constexpr const char* kTooLargeToPrint = "a board over 50 cells wide or high fits no page";

/// The search for an answer gets this much work, which is some seconds' worth.
inline constexpr std::int64_t kWorkForAnAnswer = 500'000'000;

struct PrintedPuzzle {
  std::string refusal{};  ///< Why there is none, without the full stop.
  std::string rules{};
  std::string task{};  ///< "Place 12 ships".
  int side = 0;        ///< The longer.
  std::string board{};
  std::string answer{};  ///< Another board, unless there is none to give.
  std::string remark{};  ///< On the answer, if it is not the only one.
};

void fields(auto& archive, PrintedPuzzle& puzzle) {
  archive(puzzle.refusal, puzzle.rules, puzzle.task, puzzle.side, puzzle.board, puzzle.answer,
          puzzle.remark);
}

/// For an answer page, given how many solutions were found and whether there are no others.
std::string remark_on(std::size_t found, bool complete);

/// `piece_at` gives what stands on a cell, as SVG that spans -50 to 50 each way, or nothing.
std::string board_svg(int rows, int columns, const std::function<std::string(Square)>& piece_at);

/// One or more puzzles of one size and one set of rules. The answers start a page of their own.
std::string sheet_html(std::string_view title, std::span<const PrintedPuzzle> puzzles,
                       bool with_answers);

}  // namespace sightline::web
