#pragma once

#include "web/ui/app/tab.hpp"

namespace sightline::web {

/// Draws the page for a frame of another site: the board, and a strip that says how the game
/// stands.
void draw_embedded(const OpenDocument& opened, Tab& tab, PageHost& host);

}  // namespace sightline::web
