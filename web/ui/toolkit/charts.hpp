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

/// Tells up to five series apart. Their marks differ in shape too.
ImU32 series_colour(std::size_t index);

struct Axes {
  std::string left{};  ///< These two label the ends of the horizontal axis.
  std::string right{};
  float start = 0;  ///< Of the horizontal axis, which ends at the last point.
  float floor = 0;  ///< Of a linear scale, which ends at the highest point.
  float height = 72;
  bool logarithmic = false;  ///< From one power of ten to another. Less than 1 is drawn as 1.
  bool mark_all = false;     ///< Otherwise only a line's last point has a mark.
  std::string (*label)(float value) = nullptr;  ///< For values that are not plain numbers.
};

/// Lines on one scale, under their legend.
void line_chart(std::string_view name, std::span<const Series> lines, const Axes& axes);

/// A column for each value, numbered from 0, with the one at `marked` in the accent colour.
void column_chart(std::string_view name, std::span<const std::uint64_t> values, std::size_t marked);

/// One row of a bar chart: `share` runs from 0 to 1.
void bar(std::string_view label, float share, std::string_view value, ImU32 colour);

}  // namespace sightline::web
