#include "web/ui/toolkit/charts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <numbers>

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

  /// The point on screen at shares `x` and `y` of the plot's width and height, from its bottom
  /// left.
  ImVec2 at(float x, float y) const {
    return {min.x + ((max.x - min.x) * x), max.y - ((max.y - min.y) * y)};
  }
};

std::string axis_label(float value) {
  if (value < 10 && value != std::round(value)) return fmt::format("{:.2f}", value);
  // A float misses the larger powers of ten by a little, either way.
  std::string label = abridged(static_cast<std::uint64_t>(std::round(value * 1.000001F)));
  if (const std::size_t zero = label.find(".0 "); zero != std::string::npos) label.erase(zero, 2);
  return label;
}

/// Reserves the room for a chart, and draws a horizontal line for each of `labels`, evenly from the
/// bottom up.
Plot frame_plot(float height, std::span<const std::string> labels, std::string_view left = {},
                std::string_view right = {}) {
  float margin = kAxisWidth;
  for (const std::string& label : labels)
    margin = std::max(margin, measure(label, Type::Small).x + 6);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, height + kLabelHeight + 6});
  const Plot plot{ImGui::GetItemRectMin() + ImVec2(margin, 6),
                  ImGui::GetItemRectMax() - ImVec2(4, kLabelHeight)};
  for (std::size_t rule = 0; rule < labels.size(); ++rule) {
    const float share = static_cast<float>(rule) / static_cast<float>(labels.size() - 1);
    const ImVec2 start = plot.at(0, share);
    ImGui::GetWindowDrawList()->AddRectFilled(start, plot.at(1, share) + ImVec2(0, 1),
                                              palette().line);
    paint_text(start - ImVec2(measure(labels[rule], Type::Small).x + 6, 9), labels[rule],
               Type::Small, palette().muted);
  }
  const ImVec2 below{plot.max.x, plot.max.y + kLabelHeight + 4};
  paint_text_in(plot.at(0, 0), below, left, Type::Small, palette().muted);
  paint_text_in(plot.at(0, 0), below, right, Type::Small, palette().muted, 1);
  return plot;
}

/// The vertical axis of a line chart. On a log scale, its ends are exponents of ten.
class Scale {
 public:
  Scale(std::span<const Series> lines, const Axes& axes) : logarithmic_(axes.logarithmic) {
    low_ = logarithmic_ ? FLT_MAX : axes.floor;
    high_ = logarithmic_ ? 0 : axes.floor;
    for (const Series& line : lines) {
      for (const ImVec2 point : line.points) {
        if (logarithmic_) low_ = std::min(low_, std::floor(level(point.y)));
        high_ = std::max(high_, level(point.y));
      }
    }
    low_ = std::min(low_, high_);
    if (high_ == low_) high_ += 1;
    if (!logarithmic_) return;
    const float most_bands = std::max(std::floor(axes.height / (kLabelHeight + 4)), 1.0F);
    const float decades_each = std::ceil((high_ - low_) / most_bands);
    bands_ = static_cast<int>(std::ceil((high_ - low_) / decades_each));
    high_ = low_ + (static_cast<float>(bands_) * decades_each);
  }

  float share(float value) const { return std::max((level(value) - low_) / (high_ - low_), 0.0F); }

  std::vector<std::string> labels(std::string (*label)(float)) const {
    std::vector<std::string> labels;
    for (int rule = 0; rule <= bands_; ++rule) {
      const float at =
          std::lerp(low_, high_, static_cast<float>(rule) / static_cast<float>(bands_));
      labels.push_back(label(logarithmic_ ? std::pow(10.0F, std::round(at)) : at));
    }
    return labels;
  }

 private:
  float level(float value) const {
    return logarithmic_ ? std::log10(std::max(value, 1.0F)) : value;
  }

  bool logarithmic_;
  float low_;
  float high_;
  int bands_ = 1;
};

/// Draws the mark of line number `series`: a disc, a square, a triangle, a diamond or a triangle on
/// its point.
void draw_mark(ImVec2 centre, std::size_t series, ImU32 colour, bool hollow = false) {
  struct Shape {
    int corners;
    float radius;
    /// The angle of one corner, in full turns clockwise from three o'clock.
    float first_corner;
  };
  constexpr std::array<Shape, 5> kShapes{
      {{12, 3.8F, 0}, {4, 4.8F, 0.125F}, {3, 5.4F, 0.75F}, {4, 4.8F, 0}, {3, 5.4F, 0.25F}}};
  const Shape& shape = kShapes[series % kShapes.size()];
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto fill = [&](float radius, ImU32 paint) {
    for (int corner = 0; corner < shape.corners; ++corner) {
      const float turns =
          shape.first_corner + (static_cast<float>(corner) / static_cast<float>(shape.corners));
      const float angle = 2 * std::numbers::pi_v<float> * turns;
      list.PathLineTo(centre + (ImVec2(std::cos(angle), std::sin(angle)) * radius));
    }
    list.PathFillConvex(paint);
  };
  fill(hollow ? shape.radius + 1.5F : shape.radius, colour);
  if (hollow) fill(shape.radius - 0.8F, palette().panel);
}

void draw_legend(std::span<const Series> lines) {
  const float indent = lines.size() > 1 ? 16 : 0;
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  const float wrap_width = std::max(ImGui::GetContentRegionAvail().x - indent, 1.0F);
  const float line_height = measure("0", Type::Label).y;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Series& line = lines[index];
    const ImVec2 size = measure(line.label, Type::Label, wrap_width) + ImVec2(indent, 0);
    if (index > 0 && ImGui::GetItemRectMax().x + kPadding + size.x <= right)
      ImGui::SameLine(0, kPadding);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    if (indent > 0) draw_mark(corner + ImVec2(5, line_height / 2), index, line.colour);
    draw_text(corner + ImVec2(indent, 0), line.label, Type::Label, line.colour, wrap_width);
    ImGui::Dummy(size);
  }
}

}  // namespace

ImU32 series_colour(std::size_t index) {
  const Palette& colours = palette();
  const std::array all{colours.accent, colours.warning, colours.pick(0x3B5BC4, 0x94ADFF),
                       colours.pick(0x9A3A9E, 0xE79BEA), colours.muted};
  return all[index % all.size()];
}

void line_chart(std::string_view name, std::span<const Series> lines, const Axes& axes) {
  draw_legend(lines);
  float reach = 1e-6F;
  for (const Series& line : lines) {
    if (!line.points.empty()) reach = std::max(reach, line.points.back().x - axes.start);
  }
  const Scale scale(lines, axes);
  const Plot plot =
      frame_plot(axes.height, scale.labels(axes.label != nullptr ? axes.label : axis_label),
                 axes.left, axes.right);
  mirror::add("div", name, plot.min, plot.max).is("img", name);
  const auto place = [&](ImVec2 point) {
    return plot.at((point.x - axes.start) / reach, scale.share(point.y));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto& [label, colour, points, hollow] = lines[index];
    for (std::size_t next = 1; next < points.size(); ++next) {
      // Each piece of the line is drawn by itself, as a joined stroke grows spikes at sharp turns.
      list.PathLineTo(place(points[next - 1]));
      list.PathLineTo(place(points[next]));
      list.PathStroke(colour, 0, 1.6F);
    }
    for (std::size_t point = 0; point < points.size(); ++point) {
      if (axes.mark_all || point + 1 == points.size())
        draw_mark(place(points[point]), index, colour, point < hollow.size() && hollow[point]);
    }
  }
}

void column_chart(std::string_view name, std::span<const std::uint64_t> values,
                  std::size_t marked) {
  constexpr std::size_t kMostColumns = 128;
  if (values.empty()) return;
  const auto highest = static_cast<float>(std::max<std::uint64_t>(std::ranges::max(values), 1));
  const std::size_t stride = (values.size() + kMostColumns - 1) / kMostColumns;
  const auto slots = static_cast<float>(std::max<std::size_t>(values.size(), 8));
  const Plot plot = frame_plot(72, std::array{axis_label(0), axis_label(highest)});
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
  const float room = max.x - min.x - kAxisWidth;
  // A value that is wider than usual shortens its bar, and is not cut off.
  const float length = std::max(
      std::min((room - kValueWidth) * share, room - measure(value, Type::Small).x - 6), 2.0F);
  const ImVec2 end{min.x + kAxisWidth + length, max.y};
  ImGui::GetWindowDrawList()->AddRectFilled({min.x + kAxisWidth, min.y}, end, colour, 3);
  paint_text_in({end.x + 6, min.y}, max, value, Type::Small, palette().ink);
  mirror::add_text("p", fmt::format("{}: {}", label, value), min, max);
}

}  // namespace sightline::web
