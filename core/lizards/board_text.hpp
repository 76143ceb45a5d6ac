#pragma once

// The grid that both input.txt and output.txt end with.

#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "core/base/text_reader.hpp"
#include "core/lizards/nursery.hpp"

namespace sightline::lizards {

/// More lines than this above a header or a grid are not a title, but another kind of file.
inline constexpr int kMostTitleLines = 10;

struct BoardRules {
  int side = 0;
  /// An answer has exactly `side` rows and columns. A nursery may be larger than it says.
  bool is_answer = false;
};

/// Reads the rest of a file, whose header ended on `header_line`. Allocates the board only once
/// all of its rows have been seen.
Parsed<Nursery> read_board(LineReader lines, std::size_t header_line, BoardRules rules);

void append_board(std::string& text, const Nursery& board);

Diagnostic title_warning(const Line& title, std::string_view above);

}  // namespace sightline::lizards
