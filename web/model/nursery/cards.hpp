#pragma once

// What the modes of the nursery say alike.

#include <string_view>

#include "web/model/nursery/scene.hpp"
#include "web/model/play/view.hpp"

namespace sightline::web::nursery {

/// How far the lizards on the board have got.
Card card_of(const Scene& scene);
/// How a search ended, in its own words.
Card card_of(const lizards::Outcome& outcome);
/// The same, but Impossible has the reason that is on the board, which is the same for every
/// search.
Card card_of(const lizards::Outcome& outcome, const Scene& scene);

/// The reason of a search that the user stopped, which is no answer, not even FAIL.
inline constexpr std::string_view kCancelled = "the search was stopped before it had an answer";
/// For that, or for a worker that died.
lizards::Outcome abandoned(std::string_view reason);

}  // namespace sightline::web::nursery
