#pragma once

// One line of text, in any script. ImGui sets glyphs of our font side by side, which is all that
// Latin, Greek and Cyrillic need. A line with anything else in it is drawn by the browser, which
// has the system's fonts, and knows about combining marks, joined letters and right to left.

#include <string_view>

#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {

float line_width(std::string_view line, Type type);
/// Draws one line of text, with its top left corner at `at`.
void paint_line(ImVec2 at, std::string_view line, Type type, ImU32 colour);

/// Frees the cached pictures of lines that the browser drew, if there are many. Call it between
/// frames, when none is in use.
void trim_lettering();

}  // namespace sightline::web
