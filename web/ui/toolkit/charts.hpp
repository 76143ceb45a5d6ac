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
  std::string label;  ///< The line's name in the legend.
  ImU32 colour = 0;
  std::vector<ImVec2> points;  ///< The line's points, from left to right.
  /// For each point, whether its mark is only an outline. May be empty.
  std::vector<bool> hollow{};
};

/// The colour of a chart's line number `index`. There are five colours, and the lines' marks differ
/// in shape too.
ImU32 series_colour(std::size_t index);

struct Axes {
  /// The label at the left end of the horizontal axis.
  std::string left{};
  /// The label at the right end of the horizontal axis.
  std::string right{};
  /// The value at the left end of the horizontal axis, which ends at the last point.
  float start = 0;
  /// The value at the foot of a linear scale, which ends at the highest point.
  float floor = 0;
  float height = 72;
  /// Whether the vertical scale is logarithmic, from one power of ten to another. A value under 1
  /// is then drawn as 1.
  bool logarithmic = false;
  /// Whether every point has a mark, and not only the last of each line.
  bool mark_all = false;
  /// Writes a value of the vertical scale as its label. If this is null, the labels are plain
  /// numbers.
  std::string (*label)(float value) = nullptr;
};

/// Draws a chart of lines on one scale, under their legend.
void line_chart(std::string_view name, std::span<const Series> lines, const Axes& axes);

/// A column for each value, numbered from 0, with the one at `marked` in the accent colour.
void column_chart(std::string_view name, std::span<const std::uint64_t> values, std::size_t marked);

/// Draws one row of a bar chart. `share` is the bar's length, from 0 to 1.
void bar(std::string_view label, float share, std::string_view value, ImU32 colour);

}  // namespace sightline::web
