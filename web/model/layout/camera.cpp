#include "web/model/layout/camera.hpp"

#include <algorithm>
#include <cmath>

namespace sightline::web {
namespace {

/// No cell is drawn larger than this many pixels.
constexpr float kLargestCell = 140;

/// Moves `centre` so that a window `seen` cells long stays on a board `cells` long. A board that
/// fits in the window is centred.
float clamped(float centre, float seen, int cells) {
  const auto length = static_cast<float>(cells);
  return seen >= length ? length / 2 : std::clamp(centre, seen / 2, length - (seen / 2));
}

float revealing(float centre, float seen, int cell) {
  const float reach = std::max(0.0F, (seen / 2) - 1);
  const float middle = static_cast<float>(cell) + 0.5F;
  return std::clamp(centre, middle - reach, middle + reach);
}

}  // namespace

void Camera::frame(Point window, int rows, int columns) {
  if (rows != rows_ || columns != columns_) fit();
  window_ = {std::max(window.x, 1.0F), std::max(window.y, 1.0F)};
  rows_ = rows;
  columns_ = columns;
  keep_in_view();
}

float Camera::fitted_cell_size() const {
  return std::min({window_.x / static_cast<float>(columns_), window_.y / static_cast<float>(rows_),
                   kLargestCell});
}

float Camera::most_zoom() const {
  return kLargestCell / fitted_cell_size();
}

Point Camera::origin() const {
  return {(window_.x / 2) - (centre_.x * cell_size()), (window_.y / 2) - (centre_.y * cell_size())};
}

Square Camera::square_at(Point point) const {
  const Point corner = origin();
  return {static_cast<int>(std::floor((point.y - corner.y) / cell_size())),
          static_cast<int>(std::floor((point.x - corner.x) / cell_size()))};
}

void Camera::zoom(float factor, Point pivot) {
  const float before = cell_size();
  zoom_ = std::clamp(zoom_ * factor, 1.0F, most_zoom());
  const float shift = (1 / before) - (1 / cell_size());
  centre_.x += (pivot.x - (window_.x / 2)) * shift;
  centre_.y += (pivot.y - (window_.y / 2)) * shift;
  keep_in_view();
}

void Camera::pan(Point by) {
  centre_ = {centre_.x - (by.x / cell_size()), centre_.y - (by.y / cell_size())};
  keep_in_view();
}

void Camera::reveal(Square square) {
  centre_ = {revealing(centre_.x, window_.x / cell_size(), square.column),
             revealing(centre_.y, window_.y / cell_size(), square.row)};
  keep_in_view();
}

void Camera::keep_in_view() {
  centre_ = {clamped(centre_.x, window_.x / cell_size(), columns_),
             clamped(centre_.y, window_.y / cell_size(), rows_)};
}

}  // namespace sightline::web
