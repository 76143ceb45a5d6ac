#pragma once

// Where the page's parts go: side by side on a wide screen, and stacked on a phone.

#include <imgui.h>

#include <functional>

namespace sightline::web {

inline constexpr float kHeaderHeight = 56;

/// Each function draws one part, into a panel that is ready for it.
struct Panels {
  using Draw = std::function<void()>;

  /// Panels with different identities keep their own scroll and the state of their own controls.
  int identity = 0;
  Draw header;
  Draw puzzle_switch;  ///< Called on a phone only, where the header has no room for it.
  Draw board;
  /// A second picture beside the board. It may be given only where `has_room_aside`.
  Draw aside;
  Draw actions;  ///< The modes and the main button, which are always on the first screen.
  Draw tools;
  Draw results;
  Draw footer;              ///< A strip under the board, left out when its height is 0.
  float footer_height = 0;  ///< On a phone, it grows beyond this to fit.
};

/// The window that fills the screen. Everything in a frame is drawn between these two.
void begin_page();
void end_page();

void draw_panels(const Panels& panels);
/// In place of the panels: the board over a strip.
void draw_board_alone(const Panels::Draw& board, const Panels::Draw& strip, float strip_height);
/// Scrolls a phone's page to the board and its footer.
void reveal_board();

/// Puts the current window's scroll bar in its padding, so that nothing moves when the bar appears.
void put_scroll_bar_in_padding();
/// A child window that scrolls by itself. End it with ImGui::EndChild.
void begin_panel(const char* name, ImVec2 size, ImGuiWindowFlags flags = 0);

/// Whether the panels are stacked in one scrolling column, where each is as tall as its content.
bool panels_stacked();
/// Whether the board can share its room with a second picture.
bool has_room_aside();
/// Whether the second picture is being drawn right now, and so has the height of its panel to
/// itself.
bool in_aside();
/// Whether the screen is so narrow that the board, too, is in the one scrolling column.
bool on_phone();

}  // namespace sightline::web
