#pragma once

// The lizard puzzles that the page deals.

#include <memory>
#include <string_view>

#include "web/model/job.hpp"
#include "web/model/nursery/editor.hpp"
#include "web/model/play/playing.hpp"

namespace sightline::web::nursery {

extern const play::Variety kVariety;

/// From a Deal to a Task, or to nothing if the side is too small.
inline constexpr std::string_view kDealJob = "nursery deal";
/// Null for another kind.
std::unique_ptr<Job> make_deal_job(std::string_view kind, std::string_view request);

Draft game_draft(const Editor::Context& context, Setup setup, const play::Deal& deal,
                 bool crosses_out_attacked = true);
Draft tutorial(const Editor::Context& context);

}  // namespace sightline::web::nursery
