#pragma once

// What the modes of the nursery say alike.

#include <string_view>

#include "web/model/document/view.hpp"
#include "web/model/lizards/document/scene.hpp"

namespace sightline::web::lizards_page {

/// How far the lizards on the board have got.
Card card_of(const Scene& scene);
/// How a search ended, in its own words.
Card card_of(const lizards::Outcome& outcome);
/// Like the last, but if the task is impossible, it gives the simple reason that the scene draws,
/// which is the same whichever search ran.
Card card_of(const lizards::Outcome& outcome, const Scene& scene);

/// The reason of a search that the user stopped, which is no answer, not even FAIL.
inline constexpr std::string_view kCancelled = "the search was stopped before it had an answer";
/// The outcome of a search that the user stopped, or whose worker died.
lizards::Outcome abandoned(std::string_view reason);

}  // namespace sightline::web::lizards_page
