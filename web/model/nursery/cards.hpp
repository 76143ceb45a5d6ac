#pragma once

// What the modes of the nursery say alike.

#include <string_view>

#include "web/model/nursery/scene.hpp"
#include "web/model/play/view.hpp"

namespace sightline::web::nursery {

/// How far the lizards on the board have got.
Card card_of(const Scene& scene);
Card card_of(const lizards::Outcome& outcome);

/// The reason of a search that the user stopped, which is no answer, not even FAIL.
inline constexpr std::string_view kCancelled = "the search was stopped before it had an answer";
/// For that, or for a worker that died.
lizards::Outcome abandoned(std::string_view reason);

}  // namespace sightline::web::nursery
