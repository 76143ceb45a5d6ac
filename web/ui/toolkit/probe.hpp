#pragma once

// A canvas has no elements for a browser test to find. So in test mode each frame lists its
// widgets' rectangles and its text, and tests aim the real mouse with them.

#include <imgui.h>

#include <string>
#include <string_view>
#include <vector>

namespace sightline::web::probe {

struct Widget {
  std::string name;
  ImVec2 min;
  ImVec2 max;
  ImVec2 clip_min;  ///< The part of its panel that is on screen.
  ImVec2 clip_max;
  bool enabled = true;
  std::string value;
};

struct Frame {
  std::vector<Widget> widgets;
  std::string text;
};

void enable();
bool enabled();
void begin_frame();
const Frame& frame();

/// Lists the last ImGui item. The widgets in widgets.hpp list themselves, under their labels.
void item(std::string_view name, std::string_view value = {});
void area(std::string_view name, ImVec2 min, ImVec2 max, std::string_view value = {});
void text(std::string_view text);

}  // namespace sightline::web::probe
