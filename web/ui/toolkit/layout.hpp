#pragma once

// Where the page's parts go: side by side on a wide screen, and stacked on a phone.

#include <imgui.h>

#include <cstdint>
#include <functional>

namespace sightline::web {

inline constexpr float kHeaderHeight = 56;

/// How a wide screen is shared out.
enum class Arrangement : std::uint8_t {
  Workbench,  ///< Tools on the left of the board, and results on its right.
  Game,       ///< One panel beside the board.
  Study,      ///< As `Workbench`, with wider panels, for a lesson's text and a search's tree.
};

using Draw = std::function<void()>;

/// What is round every screen.
struct Chrome {
  Draw header;
  /// Draws the links to the places, in a bar at the bottom. It is called only on a phone, where the
  /// header has no room for them.
  Draw places;
};

/// The functions that draw each part of a screen, into a panel that the layout has made ready.
struct Panels {
  /// Panels with different identities keep their own scroll and the state of their own controls.
  int identity = 0;
  Arrangement arrangement = Arrangement::Workbench;
  Draw board;
  Draw actions;  ///< The modes and the main button, which are always on the first screen.
  Draw tools;
  Draw results;  ///< If this is empty, the board takes its room.
  Draw footer;   ///< A strip under the board, left out when its height is 0.
  /// The footer's height in pixels, for a given width. On a phone, it grows beyond this to fit.
  std::function<float(float width)> footer_height;
};

/// Begins the ImGui window that fills the screen. Everything in a frame is drawn between
/// `begin_page` and `end_page`.
void begin_page();
void end_page();

void draw_panels(const Chrome& chrome, const Panels& panels);
/// Draws a screen that has no board, as one scrolling column of at most `width` pixels.
void draw_column(const Chrome& chrome, const Draw& content, float width);
/// Draws only the board, over a strip, for a page that is embedded in another site. Call it in
/// place of `draw_panels`.
void draw_board_alone(const Draw& board, const Draw& strip, float strip_height);
/// Scrolls the panels that are drawn next to their top, for a document that has just come on
/// screen.
void scroll_to_top();
/// Scrolls a phone's page to the board and its footer.
void reveal_board();

/// Puts the current window's scroll bar in its padding, so that nothing moves when the bar appears.
void put_scroll_bar_in_padding();
/// Draws two parts, each in half of the width, or on a phone one under the other.
void side_by_side(const Draw& left, const Draw& right);
/// A child window that scrolls by itself. End it with ImGui::EndChild.
void begin_panel(const char* name, ImVec2 size, ImGuiWindowFlags flags = 0);

/// Whether the panels are stacked in one scrolling column, where each is as tall as its content.
bool panels_stacked();
/// Whether the screen is so narrow that the board and all the panels are in one scrolling column.
bool on_phone();

}  // namespace sightline::web
