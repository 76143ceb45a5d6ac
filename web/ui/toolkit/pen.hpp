#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <string_view>

#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {

// `lesser`, `greater` and `floored` work on x and y separately.

inline ImVec2 lesser(ImVec2 a, ImVec2 b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y)};
}

inline ImVec2 greater(ImVec2 a, ImVec2 b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

inline ImVec2 floored(ImVec2 point) {
  return {std::floor(point.x), std::floor(point.y)};
}

/// Draws vector shapes in a square that runs from -1 to 1 each way, with y downwards.
class Pen {
 public:
  /// `turn` rotates the square clockwise, in radians.
  Pen(ImDrawList& list, ImVec2 centre, float size, float turn = 0);

  /// The side of the square, in pixels.
  float size() const { return size_; }
  ImVec2 at(ImVec2 point) const;

  void disc(ImVec2 centre, float radius, ImU32 colour) const;
  void ring(ImVec2 centre, float radius, float width, ImU32 colour) const;
  void oval(ImVec2 centre, ImVec2 radii, ImU32 colour, float turn = 0) const;
  /// Fills an upright rectangle, even if the pen is rotated.
  void box(ImVec2 min, ImVec2 max, ImU32 colour, float rounding = 0) const;
  void frame(ImVec2 min, ImVec2 max, float width, ImU32 colour, float rounding = 0) const;
  /// Fills a convex polygon, whose points must go clockwise.
  void fill(std::initializer_list<ImVec2> points, ImU32 colour) const;
  /// Draws joined lines through `points`, with round ends.
  void stroke(std::initializer_list<ImVec2> points, float width, ImU32 colour) const;
  /// Draws an arc clockwise from the angle `from` to `to`, in radians from three o'clock.
  void arc(ImVec2 centre, float radius, float from, float to, float width, ImU32 colour) const;
  /// Draws bold text, centred on `centre`, with a line `height` tall.
  void text(ImVec2 centre, float height, std::string_view text, ImU32 colour) const;

 private:
  float pixels(float length) const { return length * size_ / 2; }

  ImDrawList* list_;
  ImVec2 centre_;
  float size_;
  float turn_;
  ImVec2 axis_;
};

}  // namespace sightline::web
