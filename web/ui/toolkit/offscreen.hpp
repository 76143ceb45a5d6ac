#pragma once

#include <imgui.h>

#include <functional>

#include "core/base/grid.hpp"

namespace sightline::web {

/// Runs `draw` on a white picture of `size`, and returns its pixels, at `density` pixels to each
/// unit of length. Call it during a frame.
Grid<ImU32> draw_offscreen(ImVec2 size, float density,
                           const std::function<void(ImDrawList&)>& draw);

}  // namespace sightline::web
