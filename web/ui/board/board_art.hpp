#pragma once

// How a board looks, apart from where it is shown: on screen or in a picture.

#include <cstdint>
#include <string>
#include <utility>

#include "core/base/grid.hpp"
#include "web/ui/toolkit/pen.hpp"
#include "web/ui/toolkit/texture.hpp"

namespace sightline::web {

/// Where a board is being drawn, on screen or in a picture, with functions that draw on its
/// squares.
struct BoardCanvas {
  ImDrawList* list = nullptr;
  const Palette* colours = nullptr;
  ImVec2 origin;  ///< The board's top left corner, which may be out of sight.
  /// The side of a square, in pixels.
  float cell = 0;
  /// The top left square that is visible.
  Square first{};
  /// The bottom right square that is visible.
  Square last{};

  /// False when the squares are too small for shapes, and are shown as pixels.
  bool detailed() const;
  bool shows(Square square) const {
    return square.row >= first.row && square.row <= last.row && square.column >= first.column &&
           square.column <= last.column;
  }
  ImVec2 centre(Square square) const {
    return origin + (ImVec2(static_cast<float>(square.column) + 0.5F,
                            static_cast<float>(square.row) + 0.5F) *
                     cell);
  }
  Pen pen(Square square, float turn = 0) const { return {*list, centre(square), cell, turn}; }

  void tint(Square square, ImU32 colour) const;
  /// Draws a frame just inside the square, large enough to be found on any board.
  void outline(Square square, ImU32 colour) const;
  /// Draws a frame round the square and a cross in its corner, so that a fault shows without colour
  /// too.
  void mark_fault(Square square) const;
  /// Draws a few characters on a disc, in the square's top left corner.
  void badge(Square square, std::string_view text, ImU32 colour) const;
  /// Draws a line between the centres of two squares. `width` is a share of a cell.
  void join(Square from, Square to, float width, ImU32 colour) const;
};

/// What a screen reader says of a cell.
struct CellName {
  std::string name;      ///< What the cell holds, such as "tree".
  std::string detail{};  ///< What is marked on the cell, such as "fault".

  void note(std::string_view mark) { detail.append(detail.empty() ? "" : ", ").append(mark); }
};

/// What a puzzle draws on its board.
class BoardArt {
 public:
  virtual ~BoardArt() = default;

  virtual int rows() const = 0;
  virtual int columns() const = 0;
  /// The two colours of the chequered ground.
  virtual std::pair<ImU32, ImU32> ground(const Palette& colours) const = 0;

  virtual CellName describe(Square square) const = 0;

  /// Draws one visible square, on a board whose squares are large enough for shapes.
  virtual void draw_square(const BoardCanvas& canvas, Square square) const = 0;
  /// Draws a board that is too large for shapes, with one pixel for each square. The pixels come
  /// filled with the colour of the ground.
  virtual void paint(Grid<ImU32>& pixels, const Palette& colours) const = 0;
  /// A number that changes whenever `paint` would paint something else.
  virtual std::uint64_t revision() const = 0;

  /// Draws lines and marks under the pieces, on a board of any size.
  virtual void draw_below(const BoardCanvas& /*canvas*/) const {}
  /// Draws lines and marks over the pieces, on a board of any size.
  virtual void draw_above(const BoardCanvas& /*canvas*/) const {}
};

/// Draws boards, at a cost that does not grow with their size.
class BoardPainter {
 public:
  /// The pixels that row and column numbers need, left of and above the board.
  static ImVec2 margin(const BoardArt& art);

  /// Draws the part of the board between the corners `min` and `max`, and the row and column
  /// numbers beside it.
  void draw(const BoardArt& art, BoardCanvas canvas, ImVec2 min, ImVec2 max);

 private:
  void draw_chequers(const BoardArt& art, const BoardCanvas& canvas, ImVec2 min, ImVec2 max);
  void draw_pixels(const BoardArt& art, const BoardCanvas& canvas, ImVec2 min, ImVec2 max);

  Texture chequers_;
  std::pair<ImU32, ImU32> chequer_colours_;
  Texture pixels_;
  /// The art's revision and the ground's colour for which `pixels_` was painted.
  std::pair<std::uint64_t, ImU32> pixels_show_;
};

}  // namespace sightline::web
