#pragma once

#include <imgui.h>

#include <functional>

#include "core/base/grid.hpp"

namespace sightline::web {

/// The pixels of a drawing on white, `density` of them to a unit each way. Call during a frame.
Grid<ImU32> draw_offscreen(ImVec2 size, float density,
                           const std::function<void(ImDrawList&)>& draw);

}  // namespace sightline::web
