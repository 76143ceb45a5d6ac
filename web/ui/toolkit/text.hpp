#pragma once

// Text on the page. None of it is a format string or an ImGui label, so any name is safe here,
// in any script.

#include <string_view>

#include "web/ui/toolkit/icons.hpp"
#include "web/ui/toolkit/theme.hpp"

namespace sightline::web {

/// Draws text that wraps at the panel's edge. A colour of 0 means the usual colour of text.
void paragraph(std::string_view text, Type type = Type::Body, ImU32 colour = 0);
/// Draws each line of `text` as a paragraph of its own.
void paragraphs(std::string_view text, Type type = Type::Body);
/// Draws a paragraph in small, muted text.
void caption(std::string_view text);
/// Draws a small heading, which starts a group of controls.
void heading(std::string_view text);
/// Draws a line with `name` on the left and `value` on the right.
void figure(std::string_view name, std::string_view value);
/// Draws a result on a card, whose badge differs by `tone` in shape as well as colour.
void verdict_card(Tone tone, std::string_view title, std::string_view detail,
                  Icon instead = Icon::None);

// The functions below are for widgets that place their own text.
ImVec2 measure(std::string_view text, Type type, float wrap_width = 0);
void draw_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width = 0);
/// Draws one line of text in the box from `min` to `max`, centred on its height. `align` runs from
/// 0 (left) to 1 (right). Text that is too long ends in an ellipsis.
void draw_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                  float align = 0);

// `paint_text` and `paint_text_in` draw text without giving it to screen readers, for text that
// they already get in some other form.
void paint_text(ImVec2 at, std::string_view text, Type type, ImU32 colour, float wrap_width = 0);
void paint_text_in(ImVec2 min, ImVec2 max, std::string_view text, Type type, ImU32 colour,
                   float align = 0);

}  // namespace sightline::web
