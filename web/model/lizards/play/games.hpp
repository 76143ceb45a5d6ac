#pragma once

// The daily, level and random lizard puzzles, and the tutorial.

#include <memory>
#include <optional>

#include "web/model/game/session.hpp"
#include "web/model/jobs/job.hpp"
#include "web/model/lizards/document/editor.hpp"

namespace sightline::web::lizards_page {

extern const game::GameKind kGameKind;

/// Generates the puzzle that a `Deal` names. There is none if the side is too small for the
/// difficulty.
struct DealJob : JobKind<game::Deal, std::optional<lizards::Task>> {
  static std::unique_ptr<Job> make(Request request);
};

Draft game_draft(const Editor::Context& context, Setup setup, const game::Deal& deal,
                 bool crosses_out_attacked = true);
Draft tutorial(const Editor::Context& context);

}  // namespace sightline::web::lizards_page
