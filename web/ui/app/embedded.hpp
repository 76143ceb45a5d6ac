#pragma once

#include "web/ui/app/tab.hpp"

namespace sightline::web {

/// The page in a frame of another site: the board, and a strip that says how the game stands.
void draw_embedded(const OpenDocument& opened, Tab& tab, PageHost& host);

}  // namespace sightline::web
