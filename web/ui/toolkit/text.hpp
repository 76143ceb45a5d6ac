#pragma once

// Text on the page. None of it is a format string or an ImGui label, so any name is safe here,
// in any script.

#include <string_view>

#include "web/ui/toolkit/icons.hpp"
#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {

/// Wraps at the panel's edge. A colour of 0 means the usual ink.
void paragraph(std::string_view text, Type type = Type::Body, ImU32 colour = 0);
/// Small and muted.
void caption(std::string_view text);
/// Starts a group of controls.
void heading(std::string_view text);
/// A name on the left and its value on the right.
void figure(std::string_view name, std::string_view value);
/// The result, on a card whose badge differs by tone in shape as well as colour.
void verdict_card(Tone tone, std::string_view title, std::string_view detail,
                  Icon instead = Icon::None);

// For widgets that lay themselves out.
ImVec2 measure(std::string_view text, Type type, float wrap_width = 0);
void draw_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width = 0);
/// One line, centred on the box's height; `align` runs from 0 (left) to 1. Ends in … if too long.
void draw_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                  float align = 0);

// The same two, for text that the mirror already has in some other form.
void paint_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width = 0);
void paint_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                   float align = 0);

}  // namespace sightline::web
