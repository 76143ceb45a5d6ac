#pragma once

#include <algorithm>

#include "core/base/grid.hpp"

namespace sightline::web {

/// Copies as much of `from` as fits onto the top left of `onto`.
template <typename Cell>
void overlay(Grid<Cell>& onto, const Grid<Cell>& from) {
  const int columns = std::min(onto.columns(), from.columns());
  for (int row = 0; row < std::min(onto.rows(), from.rows()); ++row) {
    std::ranges::copy(from.row(row).first(columns), onto.row(row).begin());
  }
}

/// Resizes `shown` and loses nothing. If pieces are cut off, `uncropped` keeps the whole grid, for
/// when `shown` grows again. Otherwise `uncropped` is left empty.
template <typename Cell>
void crop(Grid<Cell>& shown, Grid<Cell>& uncropped, int rows, int columns) {
  Grid<Cell> whole(std::max(shown.rows(), uncropped.rows()),
                   std::max(shown.columns(), uncropped.columns()));
  overlay(whole, uncropped);
  overlay(whole, shown);
  shown = Grid<Cell>(rows, columns);
  overlay(shown, whole);
  const auto pieces = [](const Grid<Cell>& grid) {
    return std::ssize(grid.cells()) - std::ranges::count(grid.cells(), Cell{});
  };
  uncropped = pieces(whole) > pieces(shown) ? std::move(whole) : Grid<Cell>{};
}

}  // namespace sightline::web
