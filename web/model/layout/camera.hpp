#pragma once

#include "core/base/grid.hpp"

namespace sightline::web {

struct Point {
  float x = 0;
  float y = 0;
};

/// Which part of a board a window shows. Points are in pixels from the window's top left.
class Camera {
 public:
  /// Gives the camera the window's size and the board's. Call it first in each frame. When the
  /// board's size changes, the camera zooms out to show it whole.
  void frame(Point window, int rows, int columns);

  float cell_size() const { return fitted_cell_size() * zoom_; }
  /// Where the board's top left corner is, in pixels from the window's top left.
  Point origin() const;
  bool zoomed() const { return zoom_ > 1; }
  bool can_zoom_in() const { return zoom_ < most_zoom(); }

  /// The square under a point of the window. It may be off the board.
  Square square_at(Point point) const;

  void fit() { zoom_ = 1; }
  /// Zooms so that what is under `pivot` stays there.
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
  /// The point of the board at the window's centre, in cells.
  Point centre_;
};

}  // namespace sightline::web
