#pragma once

// The daily, level and random lighthouse puzzles, and the tutorial.

#include "core/lighthouses/puzzle/generator.hpp"
#include "web/model/game/session.hpp"
#include "web/model/lighthouses/document/editor.hpp"

namespace sightline::web::lighthouses_page {

extern const game::GameKind kGameKind;

lighthouses::Request request_for(const game::Deal& deal);

Draft game_draft(const Editor::Context& context, Puzzle puzzle, const game::Deal& deal,
                 bool shade_forbidden = true);
Draft tutorial(const Editor::Context& context);

}  // namespace sightline::web::lighthouses_page
