#pragma once

#include <optional>
#include <vector>

#include "web/model/layout/camera.hpp"
#include "web/ui/board/board_art.hpp"
#include "web/ui/toolkit/mirror.hpp"

namespace sightline::web {

/// What the user did on the board in one frame, by mouse, finger or keyboard alike.
struct BoardInput {
  std::optional<Square> pointed;  ///< Under the mouse or the keyboard's cursor, or last touched.
  std::optional<Square> pressed;  ///< A click, a tap, Space or Enter. It starts a stroke.
  std::vector<Square> dragged;    ///< The squares that the stroke went on to, without gaps.
  bool secondary = false;         ///< The press was with the right button, or Shift.
  BoardCanvas canvas;             ///< Where the board was drawn.
};

/// The board of either puzzle: zooms, pans, and turns input into squares.
class BoardView {
 public:
  /// Fills the rest of the panel. The art is drawn before the input is returned.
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
  Square cursor_;          ///< Where the last press, stroke or arrow key ended.
  bool keyboard_ = false;  ///< The cursor is shown, as the keys are in use on the board.
  bool touched_ = false;
};

}  // namespace sightline::web
