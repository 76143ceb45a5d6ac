#pragma once

// ImGui's context, and what the toolkit does round each frame.

namespace sightline::web {

void create_context();
/// After the back ends have started theirs.
void start_frame();
/// Returns whether another frame is wanted.
bool finish_frame();
/// ImGui takes a quick run of events over several frames.
bool input_pending();

}  // namespace sightline::web
