#pragma once

// ImGui's context, and what the toolkit does round each frame.

#include <array>

namespace sightline::web {

void create_context();
/// Call after ImGui's back ends have started their frames.
void start_frame();
/// Ends ImGui's frame, and returns whether another frame is wanted.
bool finish_frame();
/// Whether ImGui has events that it has not yet acted on: it takes a quick run of them over several
/// frames.
bool input_pending();

// The text sizes on offer. Larger text is drawn as a smaller page on a denser screen, so that no
// other drawing code need know of it.

inline constexpr std::array kTextPercents{100, 125, 150, 200};
int text_percent();
/// Sets the size of text. It ignores a value that is not one of `kTextPercents`.
void set_text_percent(int percent);
/// Whether the browser's window is large enough for the page with its text at `percent`.
bool has_room_for(int percent);
/// How many CSS pixels one of ImGui's units takes: the largest text size, up to the chosen one,
/// that there is room for.
float zoom();

}  // namespace sightline::web
