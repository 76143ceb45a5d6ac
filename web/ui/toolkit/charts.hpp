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
  std::string label;  ///< With its latest value, as the chart has no other legend.
  ImU32 colour = 0;
  std::vector<ImVec2> points;  ///< From left to right.
};

/// Lines on one scale, from `floor` up to their highest point. `span` labels the right end.
void line_chart(std::string_view name, std::span<const Series> lines, std::string_view span,
                float floor = 0, float height = 72);

/// A column for each value, numbered from 0, with the one at `marked` in the accent colour.
void column_chart(std::string_view name, std::span<const std::uint64_t> values, std::size_t marked);

/// One row of a bar chart: `share` runs from 0 to 1.
void bar(std::string_view label, float share, std::string_view value, ImU32 colour);

}  // namespace sightline::web
