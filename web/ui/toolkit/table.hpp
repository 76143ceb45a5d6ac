#pragma once

// A table whose rows can be chosen. Its cost does not grow with their number.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {

inline constexpr float kTableRowHeight = 32;

struct TableColumn {
  std::string_view title;
  float width = 0;  ///< Columns of width 0 share what the others leave.
  float align = 0;  ///< Where the text sits in the column, from 0 (left) to 1 (right).
};

struct TableCell {
  std::string text;
  Tone tone = Tone::Neutral;
};

struct TableSort {
  std::size_t column = 0;
  bool descending = false;
};

struct Table {
  std::string_view name;
  std::vector<TableColumn> columns;
  std::size_t rows = 0;
  std::function<std::vector<TableCell>(std::size_t row)> cells;
  std::size_t key_column = 0;  ///< The column whose text names each row.
  /// The chosen row, which is scrolled into view when it changes.
  std::optional<std::size_t> chosen{};
  /// How the rows are sorted. If this is set, the columns' titles are buttons that sort.
  std::optional<TableSort> sorted{};
  /// The greatest height of the rows together, in pixels. Beyond it they scroll.
  float most_height = 8.5F * kTableRowHeight;
};

struct TableInput {
  std::optional<std::size_t> pressed;  ///< The row that the user pressed.
  std::optional<std::size_t> sort_by;  ///< The column whose title the user pressed.
};

TableInput table(const Table& content);

}  // namespace sightline::web
