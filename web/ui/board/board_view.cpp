#include "web/ui/board/board_view.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/probe.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr float kZoomStep = 1.6F;
/// Boards up to this size need no zoom buttons, even on a phone.
constexpr int kSmallSide = 12;

Point point(ImVec2 vector) {
  return {vector.x, vector.y};
}

/// The arrows belong to the board, unless Tab has taken the focus elsewhere.
bool has_keyboard() {
  const ImGuiIO& io = ImGui::GetIO();
  return !io.WantTextInput && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) &&
         (ImGui::IsItemFocused() || !io.NavVisible);
}

Square arrow_step() {
  const auto pressed = [](ImGuiKey key) { return claim_key(key) ? 1 : 0; };
  return {pressed(ImGuiKey_DownArrow) - pressed(ImGuiKey_UpArrow),
          pressed(ImGuiKey_RightArrow) - pressed(ImGuiKey_LeftArrow)};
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
  // The buttons go beside the board or under it, whichever leaves it larger.
  const ImVec2 room = end - corner - ImVec2(2, 2);
  const ImVec2 strip =
      room.x > room.y + kGap ? ImVec2(kControlHeight + kGap, 0) : ImVec2(0, kControlHeight + 4);
  const ImVec2 size = ImMax(buttons ? room - strip : room, {1, 1});
  camera_.frame(point(size), art.rows(), art.columns());

  ImGui::SetCursorScreenPos(corner);
  ImGui::PushStyleColor(ImGuiCol_NavCursor, 0U);  // The cursor on a square shows the focus.
  ImGui::InvisibleButton("board", size,
                         ImGuiButtonFlags_MouseButtonMask_ | ImGuiButtonFlags_EnableNav);
  ImGui::PopStyleColor();
  BoardInput result;
  move_camera(corner, size);
  read_pointer(corner, result);
  read_keys(result);

  const BoardCanvas canvas{.list = ImGui::GetWindowDrawList(),
                           .colours = &palette(),
                           .origin = corner + ImVec2(camera_.origin().x, camera_.origin().y),
                           .cell = camera_.cell_size(),
                           .first = {},
                           .last = size_};
  painter_.draw(art, canvas, corner, corner + size);
  canvas.list->PushClipRect(corner, corner + size, true);
  if (keyboard_) canvas.outline(cursor_, palette().ink);
  canvas.list->PopClipRect();
  probe::area("board", corner, corner + size);
  probe::area("first square", canvas.origin, canvas.origin + ImVec2(canvas.cell, canvas.cell));
  if (buttons) draw_zoom_buttons(end, strip.x > 0);
  if (!buttons) drag_pans_ = false;
  return result;
}

void BoardView::move_camera(ImVec2 corner, ImVec2 size) {
  const ImGuiIO& io = ImGui::GetIO();
  const FrameInput::Pinch& pinch = input().pinch;
  if (pinch.active && ImRect(corner, corner + size).Contains(pinch.centre)) {
    camera_.pan(point(pinch.moved));
    camera_.zoom(pinch.spread, point(pinch.centre - corner));
  }
  // Where the page itself scrolls, the wheel is left to it.
  const bool page_scrolls = ImGui::GetCurrentWindow()->ParentWindow->ScrollMax.y > 0;
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride) && (io.KeyCtrl || !page_scrolls)) {
    camera_.zoom(std::pow(1.25F, io.MouseWheel), point(io.MousePos - corner));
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
  const bool hovered = ImGui::IsItemHovered(ImGuiHoveredFlags_NoNavOverride);
  if (hovered && (io.MouseDelta.x != 0 || io.MouseDelta.y != 0)) keyboard_ = false;
  if (io.MouseClicked[0] || io.MouseClicked[1] || io.MouseClicked[2]) {
    keyboard_ = touched_ = false;
    gesture_ = Gesture::None;
    if (hovered && (drag_pans_ || io.MouseClicked[2])) {
      gesture_ = Gesture::Pan;
    } else if (hovered && on_board(under)) {
      gesture_ = Gesture::Waiting;
      cursor_ = under;
    }
  }
  if (input().pinch.active) gesture_ = Gesture::None;

  const bool down = ImGui::IsAnyMouseDown();
  if (gesture_ == Gesture::Waiting && (!by_touch() || !down || ImGui::IsMouseDragging(0))) {
    gesture_ = Gesture::Stroke;
    touched_ = by_touch();
    result.pressed = cursor_;
    result.secondary = io.MouseDown[1] || io.KeyShift;
  }
  if (gesture_ == Gesture::Stroke && present) extend_stroke(under, result);
  if (gesture_ == Gesture::Pan) camera_.pan(point(io.MouseDelta));
  if (gesture_ != Gesture::None) input().finger_taken = true;
  if (!down) gesture_ = Gesture::None;

  if (hovered && (drag_pans_ || gesture_ == Gesture::Pan))
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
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
  if (!has_keyboard()) {
    keyboard_ = false;
    return;
  }
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemFocused() && io.NavVisible) keyboard_ = true;
  if (const Square step = arrow_step(); step != Square{}) {
    // The first arrow only shows where the cursor is.
    const int stride = !keyboard_ ? 0 : (io.KeyShift ? 10 : 1);
    const Square to{std::clamp(cursor_.row + (step.row * stride), 0, size_.row - 1),
                    std::clamp(cursor_.column + (step.column * stride), 0, size_.column - 1)};
    if (ImGui::IsKeyDown(ImGuiKey_Space)) extend_stroke(to, result);
    cursor_ = to;
    camera_.reveal(cursor_);
    keyboard_ = true;
    ImGui::FocusItem();
    ImGui::SetNavCursorVisible(true);
  }
  if (!keyboard_) return;
  result.pointed = cursor_;
  if (ImGui::IsKeyPressed(ImGuiKey_Space, false) || ImGui::IsKeyPressed(ImGuiKey_Enter, false)) {
    result.pressed = cursor_;
    result.secondary = io.KeyShift;
  }
}

/// In a line that ends at `end`.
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
  if (next("Zoom in", Icon::Plus, camera_.can_zoom_in())) camera_.zoom(kZoomStep);
  if (next("Zoom out", Icon::Minus, camera_.zoomed())) camera_.zoom(1 / kZoomStep);
  if (next("Show the whole board", Icon::Fit, camera_.zoomed())) camera_.fit();
}

}  // namespace sightline::web
