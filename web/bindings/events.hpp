#pragma once

// The page's own pointer and key events, as ImGui wants them. Positions are in ImGui's units.

#include <string>

namespace sightline::web::events {

void point(float x, float y, bool touch);
void leave();
void button(int index, bool down);
/// Ends a press without pressing anything.
void abandon_press();
void wheel(float x, float y);
void pinch(float x, float y, float moved_x, float moved_y, float spread);
void modifiers(bool control, bool shift);
/// `name` is the DOM's, such as "ArrowUp" or "z". Returns whether ImGui knows the key.
bool key(const std::string& name, bool down);
void type(const std::string& text);
/// Releases every key and button, as the window will not hear of it.
void blur();
bool pending();

}  // namespace sightline::web::events
