#pragma once

// The cards and buttons that the panels of every puzzle share.

#include <string_view>

#include "web/ui/app/tab.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {

void draw_card(const Card& card);

/// Draws a mode's main button, and returns whether it was pressed or `key` was typed. It turns into
/// Cancel while the mode is busy.
bool main_button(Mode& mode, std::string_view label, char key, Look look = Look::Primary);

/// A button with a thumbnail, a title and a line or two under it.
bool document_button(const Grid<Dot>& thumbnail, const DotColours& colours, std::string_view title,
                     std::string_view detail, float width, bool chosen = false);

}  // namespace sightline::web
