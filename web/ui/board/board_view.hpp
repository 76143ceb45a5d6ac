#pragma once

#include <optional>
#include <vector>

#include "web/model/layout/camera.hpp"
#include "web/ui/board/board_art.hpp"
#include "web/ui/toolkit/mirror.hpp"

namespace sightline::web {

/// What the user did on the board in one frame, by mouse, finger or keyboard alike.
struct BoardInput {
  /// The square under the mouse or the keyboard's cursor, or the one last touched.
  std::optional<Square> pointed;
  /// The square that got a click, a tap, Space or Enter. A drag may go on from it.
  std::optional<Square> pressed;
  std::vector<Square> dragged;  ///< The squares that a drag went on to, without gaps.
  bool secondary = false;       ///< Whether the press was with the right button, or Shift.
  BoardCanvas canvas;           ///< Where the board was drawn.
};

/// The board of either puzzle: zooms, pans, and turns input into squares.
class BoardView {
 public:
  /// Draws the board in the rest of the panel, and then returns what the user did on it.
  BoardInput draw(const BoardArt& art);

  /// Sets whether a finger that moves up or down draws on the board, in place of scrolling the
  /// page.
  void take_swipes(bool take) { takes_swipes_ = take; }
  /// Brings a square into view.
  void reveal(Square square) { camera_.reveal(square); }

 private:
  enum class Gesture : std::uint8_t { None, Stroke, Pan };

  void move_camera(ImVec2 corner, ImVec2 size);
  void mirror_cells(const BoardArt& art, const BoardCanvas& canvas, BoardInput& result);
  void read_pointer(ImVec2 corner, BoardInput& result);
  void read_keys(BoardInput& result);
  void extend_stroke(Square to, BoardInput& result);
  void draw_zoom_buttons(ImVec2 end, bool upright);
  bool on_board(Square square) const;

  Camera camera_;
  BoardPainter painter_;
  Square size_;
  Gesture gesture_ = Gesture::None;
  bool drag_pans_ = false;
  bool takes_swipes_ = false;
  Square cursor_;  ///< The square on which the last press, drag or arrow key ended.
  /// Whether the keys are in use on the board, so that the cursor is shown.
  bool keyboard_ = false;
  bool touched_ = false;
};

}  // namespace sightline::web
