#include "web/ui/board/board_view.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>
#include <utility>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

/// One press of a zoom button or key scales the board by this factor.
constexpr float kZoomStep = 1.6F;
/// Boards of up to this many cells a side need no zoom buttons, even on a phone.
constexpr int kSmallSide = 12;
/// Shift with an arrow, Page Up and Page Down move the cursor by this many cells.
constexpr int kLongStride = 10;

Point point(ImVec2 vector) {
  return {vector.x, vector.y};
}

bool pressed(ImGuiKey key) {
  return ImGui::IsKeyPressed(key, false);
}

/// How many rows and columns this frame's keys move the cursor, on a board of `size`. The page
/// sends these keys only while the board has the focus.
Square step_by_keys(Square size) {
  const auto way = [](ImGuiKey back, ImGuiKey on) {
    return static_cast<int>(pressed(on)) - static_cast<int>(pressed(back));
  };
  const ImGuiIO& io = ImGui::GetIO();
  const int stride = io.KeyShift ? kLongStride : 1;
  const int to_end = way(ImGuiKey_Home, ImGuiKey_End);
  return {(way(ImGuiKey_UpArrow, ImGuiKey_DownArrow) * stride) +
              (way(ImGuiKey_PageUp, ImGuiKey_PageDown) * kLongStride) +
              (io.KeyCtrl ? to_end * size.row : 0),
          (way(ImGuiKey_LeftArrow, ImGuiKey_RightArrow) * stride) + (to_end * size.column)};
}

Square clamped(Square square, Square first, Square last) {
  return {std::clamp(square.row, first.row, last.row),
          std::clamp(square.column, first.column, last.column)};
}

/// The top left and bottom right of the cells that get an HTML element for screen readers: all
/// those in view, or if they are too many, the blocks of cells round `centre`.
std::pair<Square, Square> mirrored(const BoardCanvas& canvas, Square centre) {
  constexpr int kMostCells = 52 * 52;
  constexpr int kBlock = 8;
  const auto [first, last] = std::pair{canvas.first, canvas.last};
  if ((last.row - first.row + 1) * (last.column - first.column + 1) <= kMostCells) {
    return {first, last};
  }
  const Square block{centre.row / kBlock * kBlock, centre.column / kBlock * kBlock};
  return {clamped({block.row - kBlock, block.column - kBlock}, first, last),
          clamped({block.row + (2 * kBlock) - 1, block.column + (2 * kBlock) - 1}, first, last)};
}

}  // namespace

bool BoardView::on_board(Square square) const {
  return square.row >= 0 && square.row < size_.row && square.column >= 0 &&
         square.column < size_.column;
}

BoardInput BoardView::draw(const BoardArt& art) {
  size_ = {art.rows(), art.columns()};
  if (!on_board(cursor_)) cursor_ = {};
  const bool buttons = std::max(art.rows(), art.columns()) > kSmallSide || camera_.zoomed();
  const ImVec2 margin = BoardPainter::margin(art);
  const ImVec2 corner = ImGui::GetCursorScreenPos() + margin;
  const ImVec2 end = ImGui::GetCursorScreenPos() + ImGui::GetContentRegionAvail();
  // The zoom buttons go beside the board or under it, whichever leaves the board larger.
  const ImVec2 room = end - corner - ImVec2(2, 2);
  const ImVec2 strip =
      room.x > room.y + kGap ? ImVec2(kControlHeight + kGap, 0) : ImVec2(0, kControlHeight + 4);
  const ImVec2 size = greater(buttons ? room - strip : room, {1, 1});
  camera_.frame(point(size), art.rows(), art.columns());

  ImGui::SetCursorScreenPos(corner);
  ImGui::Dummy(size);
  mirror::Element& grid = mirror::add("div", "board", corner, corner + size)
                              .is("grid", "Board")
                              .set("tabindex", "-1")
                              .set_number("aria-rowcount", art.rows())
                              .set_number("aria-colcount", art.columns());
  // On a phone, where the page scrolls, the wheel and a swipe up or down scroll the page and leave
  // the board alone.
  grid.set("data-drag",
           drag_pans_ ? "pans" : (on_phone() && !takes_swipes_ ? "sideways" : "draws"));
  if (mirror::received(grid, mirror::Event::Leave)) keyboard_ = false;
  BoardInput result;
  move_camera(corner, size);
  read_pointer(corner, result);
  read_keys(result);

  const ImVec2 hair =
      // A cell with under a tenth showing is not in view.
      ImVec2(0.1F, 0.1F) * camera_.cell_size();
  const Square last{size_.row - 1, size_.column - 1};
  const BoardCanvas canvas{.list = ImGui::GetWindowDrawList(),
                           .colours = &palette(),
                           .origin = corner + ImVec2(camera_.origin().x, camera_.origin().y),
                           .cell = camera_.cell_size(),
                           .first = clamped(camera_.square_at(point(hair)), {}, last),
                           .last = clamped(camera_.square_at(point(size - hair)), {}, last)};
  {
    const mirror::Group inside(grid);
    mirror_cells(art, canvas, result);
  }
  result.canvas = canvas;
  if (keyboard_) result.pointed = cursor_;
  painter_.draw(art, canvas, corner, corner + size);
  canvas.list->PushClipRect(corner, corner + size, true);
  if (keyboard_) canvas.outline(cursor_, palette().ink);
  canvas.list->PopClipRect();
  if (buttons) draw_zoom_buttons(end, strip.x > 0);
  if (!buttons) drag_pans_ = false;
  return result;
}

void BoardView::mirror_cells(const BoardArt& art, const BoardCanvas& canvas, BoardInput& result) {
  const Square tab_stop = clamped(cursor_, canvas.first, canvas.last);
  if (gesture_ != Gesture::Stroke) cursor_ = tab_stop;
  const auto [first, last] = mirrored(canvas, tab_stop);
  for (int row = first.row; row <= last.row; ++row) {
    const mirror::Group cells(mirror::add("div", std::to_string(row),
                                          canvas.pen({row, first.column}).at({-1, -1}),
                                          canvas.pen({row, last.column}).at({1, 1}))
                                  .is("row")
                                  .set_number("aria-rowindex", row + 1));
    for (int column = first.column; column <= last.column; ++column) {
      const Square square{row, column};
      const auto [name, detail] = art.describe(square);
      mirror::Element& cell = mirror::add("div", std::to_string(column))
                                  .is("gridcell", name)
                                  .set_number("aria-colindex", column + 1)
                                  .set("tabindex", square == tab_stop ? "0" : "-1");
      cell.describe(detail);
      if (const auto how = mirror::received(cell, mirror::Event::Focus)) {
        if (gesture_ == Gesture::None) cursor_ = square;
        keyboard_ = how == "visibly";
      }
      if (mirror::pressed(cell)) result.pressed = cursor_ = square;
    }
  }
}

void BoardView::move_camera(ImVec2 corner, ImVec2 size) {
  if (const FrameInput::Pinch& pinch = input().pinch; pinch.active) {
    camera_.pan(point(pinch.moved));
    camera_.zoom(pinch.spread, point(pinch.centre - corner));
  }
  if (input().wheel != 0 && ImGui::IsMousePosValid()) {
    camera_.zoom(std::pow(1.25F, input().wheel), point(ImGui::GetMousePos() - corner));
  }
  const ImVec2 origin{camera_.origin().x, camera_.origin().y};
  const ImVec2 cursor{static_cast<float>(cursor_.column) + 0.5F,
                      static_cast<float>(cursor_.row) + 0.5F};
  const Point pivot = point(keyboard_ ? origin + (cursor * camera_.cell_size()) : size / 2);
  if (typed('+') || typed('=')) camera_.zoom(kZoomStep, pivot);
  if (typed('-')) camera_.zoom(1 / kZoomStep, pivot);
  if (typed('f')) camera_.fit();
}

void BoardView::read_pointer(ImVec2 corner, BoardInput& result) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool present = ImGui::IsMousePosValid();
  const Square under = present ? camera_.square_at(point(io.MousePos - corner)) : Square{-1, -1};
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem);
  if (hovered && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) keyboard_ = false;
  if (io.MouseClicked[0] || io.MouseClicked[1] || io.MouseClicked[2]) {
    keyboard_ = touched_ = false;
    gesture_ = Gesture::None;
    if (hovered && (drag_pans_ || io.MouseClicked[2])) {
      gesture_ = Gesture::Pan;
    } else if (hovered && on_board(under)) {
      gesture_ = Gesture::Stroke;
      touched_ = by_touch();
      result.pressed = cursor_ = under;
      result.secondary = io.MouseDown[1] || io.KeyShift;
    }
  }
  if (input().pinch.active) gesture_ = Gesture::None;
  if (gesture_ == Gesture::Stroke && present) extend_stroke(under, result);
  if (gesture_ == Gesture::Pan) camera_.pan(point(io.MouseDelta));
  if (!ImGui::IsAnyMouseDown()) gesture_ = Gesture::None;

  if (touched_ && by_touch()) result.pointed = cursor_;
  if (hovered && !by_touch() && on_board(under)) result.pointed = under;
}

void BoardView::extend_stroke(Square to, BoardInput& result) {
  const Square from = cursor_;
  const int steps = std::max(std::abs(to.row - from.row), std::abs(to.column - from.column));
  for (int step = 1; step <= steps; ++step) {
    const auto along = [&](int start, int end) {
      return start + static_cast<int>(std::lround(static_cast<double>(end - start) * step / steps));
    };
    const Square square{along(from.row, to.row), along(from.column, to.column)};
    if (!on_board(square)) return;
    result.dragged.push_back(cursor_ = square);
  }
}

void BoardView::read_keys(BoardInput& result) {
  if (const Square step = step_by_keys(size_); step != Square{}) {
    const Square to = clamped({cursor_.row + step.row, cursor_.column + step.column}, {},
                              {size_.row - 1, size_.column - 1});
    if (ImGui::IsKeyDown(ImGuiKey_Space)) extend_stroke(to, result);
    camera_.reveal(cursor_ = to);
    keyboard_ = true;
  }
  if (pressed(ImGuiKey_Space) || pressed(ImGuiKey_Enter)) {
    result.pressed = cursor_;
    result.secondary = ImGui::GetIO().KeyShift;
    keyboard_ = true;
  }
}

/// Draws the zoom buttons in a row, or a column if `upright`, whose bottom right corner is `end`.
void BoardView::draw_zoom_buttons(ImVec2 end, bool upright) {
  const ImVec2 stride = upright ? ImVec2(0, kControlHeight) : ImVec2(kControlHeight, 0);
  ImVec2 at = end - ImVec2(kControlHeight, kControlHeight) - (stride * 4);
  const auto next = [&](const char* name, Icon icon, bool enabled, Look look = Look::Quiet) {
    ImGui::SetCursorScreenPos(at += stride);
    return icon_button(name, icon, look, enabled);
  };
  if (!camera_.zoomed()) drag_pans_ = false;
  if (next("Drag to move", Icon::Move, camera_.zoomed(), drag_pans_ ? Look::Chosen : Look::Quiet)) {
    drag_pans_ = !drag_pans_;
  }
  mark_chosen(drag_pans_);
  if (next("Zoom in", Icon::Plus, camera_.can_zoom_in())) camera_.zoom(kZoomStep);
  if (next("Zoom out", Icon::Minus, camera_.zoomed())) camera_.zoom(1 / kZoomStep);
  if (next("Show the whole board", Icon::Fit, camera_.zoomed())) camera_.fit();
}

}  // namespace sightline::web
