#pragma once

// Where the page's parts go: side by side on a wide screen, and stacked on a phone.

#include <imgui.h>

#include <functional>

namespace sightline::web {

inline constexpr float kHeaderHeight = 56;

/// The functions that draw each part of the page, into a panel that the layout has made ready.
struct Panels {
  using Draw = std::function<void()>;

  /// Panels with different identities keep their own scroll and the state of their own controls.
  int identity = 0;
  Draw header;
  /// Draws the switch between puzzles. It is called only on a phone, where the header has no room
  /// for it.
  Draw puzzle_switch;
  Draw board;
  /// Draws a second picture beside the board. It may be set only if `has_room_aside`.
  Draw aside;
  Draw actions;  ///< The modes and the main button, which are always on the first screen.
  Draw tools;
  Draw results;
  Draw footer;              ///< A strip under the board, left out when its height is 0.
  float footer_height = 0;  ///< In pixels. On a phone, the footer grows beyond this to fit.
};

/// Begins the ImGui window that fills the screen. Everything in a frame is drawn between
/// `begin_page` and `end_page`.
void begin_page();
void end_page();

void draw_panels(const Panels& panels);
/// Draws only the board, over a strip, for a page that is embedded in another site. Call it in
/// place of `draw_panels`.
void draw_board_alone(const Panels::Draw& board, const Panels::Draw& strip, float strip_height);
/// Scrolls a phone's page to the board and its footer.
void reveal_board();

/// Puts the current window's scroll bar in its padding, so that nothing moves when the bar appears.
void put_scroll_bar_in_padding();
/// A child window that scrolls by itself. End it with ImGui::EndChild.
void begin_panel(const char* name, ImVec2 size, ImGuiWindowFlags flags = 0);

/// Whether the panels are stacked in one scrolling column, where each is as tall as its content.
bool panels_stacked();
/// Whether the screen is wide enough for a second picture, such as a search tree, beside the board.
bool has_room_aside();
/// Whether the picture beside the board is being drawn right now, and so has the height of its
/// panel to itself.
bool in_aside();
/// Whether the screen is so narrow that the board and all the panels are in one scrolling column.
bool on_phone();

}  // namespace sightline::web
