#include "web/ui/toolkit/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "web/model/wording.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"

namespace sightline::web {
namespace {

constexpr float kLabelHeight = 18;
constexpr float kAxisWidth = 44;

struct Plot {
  ImVec2 min;
  ImVec2 max;

  /// Takes shares of the width and the height, from the bottom left.
  ImVec2 at(float x, float y) const {
    return {min.x + ((max.x - min.x) * x), max.y - ((max.y - min.y) * y)};
  }
};

std::string axis_label(float value) {
  if (value < 10 && value != std::round(value)) return fmt::format("{:.2f}", value);
  return abridged(static_cast<std::uint64_t>(value));
}

/// Takes the room for a chart, and draws its axes and their labels.
Plot frame_plot(float height, float low, float high, std::string_view left,
                std::string_view right) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height + kLabelHeight + 6});
  const ImVec2 corner = ImGui::GetItemRectMin();
  const Plot plot{corner + ImVec2(kAxisWidth, 6),
                  ImGui::GetItemRectMax() - ImVec2(4, kLabelHeight)};
  for (const auto& [share, value] : {std::pair{0.0F, low}, std::pair{1.0F, high}}) {
    const ImVec2 start = plot.at(0, share);
    ImGui::GetWindowDrawList()->AddRectFilled(start, plot.at(1, share) + ImVec2(0, 1),
                                              palette().line);
    const std::string label = axis_label(value);
    paint_text(start - ImVec2(measure(label, Type::Small).x + 6, 9), label, Type::Small,
               palette().muted);
  }
  const ImVec2 below{plot.max.x, plot.max.y + kLabelHeight + 2};
  paint_text_in(plot.at(0, 0), below, left, Type::Small, palette().muted);
  paint_text_in(plot.at(0, 0), below, right, Type::Small, palette().muted, 1);
  return plot;
}

}  // namespace

void line_chart(std::string_view name, std::span<const Series> lines, std::string_view span,
                float floor, float height) {
  ImVec2 reach{1e-6F, floor};
  for (const Series& line : lines) {
    if (&line != lines.data()) ImGui::SameLine(0, kPadding);
    draw_text(ImGui::GetCursorScreenPos(), line.label, Type::Label, line.colour);
    ImGui::Dummy(measure(line.label, Type::Label));
    for (const ImVec2 point : line.points)
      reach = {std::max(reach.x, point.x), std::max(reach.y, point.y)};
  }
  if (reach.y == floor) reach.y += 1;
  const Plot plot = frame_plot(height, floor, reach.y, "", span);
  mirror::add("div", name, plot.min, plot.max).is("img", name);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Series& line : lines) {
    const auto place = [&](ImVec2 point) {
      return plot.at(point.x / reach.x, std::max(0.0F, (point.y - floor) / (reach.y - floor)));
    };
    for (std::size_t next = 1; next < line.points.size(); ++next) {
      // One by one, as a joined stroke grows spikes at sharp turns.
      list.PathLineTo(place(line.points[next - 1]));
      list.PathLineTo(place(line.points[next]));
      list.PathStroke(line.colour, 0, 1.6F);
    }
    if (!line.points.empty()) list.AddCircleFilled(place(line.points.back()), 3.5F, line.colour);
  }
}

void column_chart(std::string_view name, std::span<const std::uint64_t> values,
                  std::size_t marked) {
  constexpr std::size_t kMostColumns = 128;
  if (values.empty()) return;
  const auto highest = static_cast<float>(std::max<std::uint64_t>(std::ranges::max(values), 1));
  const std::size_t stride = (values.size() + kMostColumns - 1) / kMostColumns;
  const auto slots = static_cast<float>(std::max<std::size_t>(values.size(), 8));
  const Plot plot = frame_plot(72, 0, highest, "", "");
  mirror::add("div", name, plot.min, plot.max).is("img", name);
  const std::size_t label_stride = (values.size() + 7) / 8;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const float left = static_cast<float>(index) / slots;
    const float width = 0.8F * static_cast<float>(stride) / slots;
    if (index % label_stride == 0) {
      const ImVec2 foot = plot.at(left + (width / 2), 0);
      paint_text_in(foot - ImVec2(20, 0), foot + ImVec2(20, kLabelHeight + 2),
                    std::to_string(index), Type::Small, palette().muted, 0.5F);
    }
    if (index % stride != 0 || values[index] == 0) continue;
    const float share = std::max(static_cast<float>(values[index]) / highest, 0.03F);
    const bool current = index / stride == marked / stride;
    ImGui::GetWindowDrawList()->AddRectFilled(plot.at(left, share), plot.at(left + width, 0),
                                              faded(palette().accent, current ? 1 : 0.35F));
  }
}

void bar(std::string_view label, float share, std::string_view value, ImU32 colour) {
  constexpr float kValueWidth = 68;
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, 12});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  paint_text_in(min, max, label, Type::Small, palette().muted);
  const float length = std::max((max.x - min.x - kAxisWidth - kValueWidth) * share, 2.0F);
  const ImVec2 end{min.x + kAxisWidth + length, max.y};
  ImGui::GetWindowDrawList()->AddRectFilled({min.x + kAxisWidth, min.y}, end, colour, 3);
  paint_text_in({end.x + 6, min.y}, max, value, Type::Small, palette().ink);
  mirror::add_text("p", fmt::format("{}: {}", label, value), min, max);
}

}  // namespace sightline::web
