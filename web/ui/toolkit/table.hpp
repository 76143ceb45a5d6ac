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
  float align = 0;  ///< From 0 (left) to 1.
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
  std::size_t key_column = 0;                  ///< The one that names each row.
  std::optional<std::size_t> chosen{};         ///< Scrolled into view when it changes.
  std::optional<TableSort> sorted{};           ///< If there is an order, the titles are buttons.
  float most_height = 8.5F * kTableRowHeight;  ///< Of the rows, which scroll beyond it.
};

struct TableInput {
  std::optional<std::size_t> pressed;  ///< A row.
  std::optional<std::size_t> sort_by;  ///< A column.
};

TableInput table(const Table& content);

}  // namespace sightline::web
