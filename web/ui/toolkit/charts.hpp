#pragma once

// Small charts, as wide as their panel.

#include <imgui.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sightline::web {

struct Series {
  std::string label;  ///< For the legend.
  ImU32 colour = 0;
  std::vector<ImVec2> points;  ///< From left to right.
  std::vector<bool> hollow{};  ///< For each point, if given: its mark is only an outline.
};

/// The colour of a series, of which a chart can tell five apart. Their marks differ in shape too.
ImU32 series_colour(std::size_t index);

struct Axes {
  /// The label at the left end of the horizontal axis.
  std::string left{};
  /// The label at its right end.
  std::string right{};
  /// The value at the left end of the horizontal axis, which ends at the last point.
  float start = 0;
  /// The value at the foot of a linear scale, which ends at the highest point.
  float floor = 0;
  float height = 72;
  /// The scale runs from one power of ten to another. A value under 1 is drawn as 1.
  bool logarithmic = false;
  /// Every point has a mark, and not only a line's last.
  bool mark_all = false;
  /// Writes a value of the scale, where that is not a plain number.
  std::string (*label)(float value) = nullptr;
};

/// Lines on one scale, under their legend.
void line_chart(std::string_view name, std::span<const Series> lines, const Axes& axes);

/// A column for each value, numbered from 0, with the one at `marked` in the accent colour.
void column_chart(std::string_view name, std::span<const std::uint64_t> values, std::size_t marked);

/// One row of a bar chart: `share` runs from 0 to 1.
void bar(std::string_view label, float share, std::string_view value, ImU32 colour);

}  // namespace sightline::web
