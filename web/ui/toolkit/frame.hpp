#pragma once

// ImGui's context, and what the toolkit does round each frame.

#include <array>

namespace sightline::web {

void create_context();
/// After the back ends have started theirs.
void start_frame();
/// Returns whether another frame is wanted.
bool finish_frame();
/// ImGui takes a quick run of events over several frames.
bool input_pending();

// Larger text is a smaller page on a denser screen, so that no view need know of it.

inline constexpr std::array kTextPercents{100, 125, 150, 200};
int text_percent();
/// Ignores any but those above.
void set_text_percent(int percent);
/// Whether the window leaves the page room enough at that size.
bool has_room_for(int percent);
/// CSS pixels to one of ImGui's: the largest size, up to the chosen one, that there is room for.
float zoom();

}  // namespace sightline::web
