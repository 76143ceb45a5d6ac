#pragma once

// The lighthouse puzzles that the page deals.

#include "web/model/lighthouses/editor.hpp"
#include "web/model/play/playing.hpp"

namespace sightline::web::seas {

extern const play::Variety kVariety;

lighthouses::Request request_for(const play::Deal& deal);

Draft game_draft(const Editor::Context& context, Puzzle puzzle, const play::Deal& deal,
                 Preferences preferences = {});
Draft tutorial(const Editor::Context& context);

}  // namespace sightline::web::seas
