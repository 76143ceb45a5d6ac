#pragma once

#include "core/base/grid.hpp"

namespace sightline::web {

struct Point {
  float x = 0;
  float y = 0;
};

/// Which part of a board a window shows. Points count from the window's top left.
class Camera {
 public:
  /// Call before anything else in a frame. A board of another size is shown whole.
  void frame(Point window, int rows, int columns);

  float cell_size() const { return fitted_cell_size() * zoom_; }
  /// Where the board's top left corner is.
  Point origin() const;
  bool zoomed() const { return zoom_ > 1; }
  bool can_zoom_in() const { return zoom_ < most_zoom(); }

  /// The square may be off the board.
  Square square_at(Point point) const;

  void fit() { zoom_ = 1; }
  /// What is under `pivot` stays there.
  void zoom(float factor, Point pivot);
  void zoom(float factor) { zoom(factor, {window_.x / 2, window_.y / 2}); }
  void pan(Point by);
  /// Pans as little as it takes to show `square`.
  void reveal(Square square);

 private:
  float fitted_cell_size() const;
  float most_zoom() const;
  void keep_in_view();

  Point window_{1, 1};
  int rows_ = 1;
  int columns_ = 1;
  float zoom_ = 1;
  Point centre_;  ///< In cells.
};

}  // namespace sightline::web
