#pragma once

// The result cards (a title and a sentence, beside the board) that several of the nursery's modes
// share.

#include <string_view>

#include "web/model/document/view.hpp"
#include "web/model/lizards/document/scene.hpp"

namespace sightline::web::lizards_page {

/// A card that says how many lizards are on the board, and whether any can eat another.
Card card_of(const Scene& scene);
/// A card that says how a search ended, with the reason that the search gave.
Card card_of(const lizards::Outcome& outcome);
/// A card that says how a search ended. If the task is impossible, it gives `scene.why` in place of
/// the search's own reason, so that the words match the proof on the board whichever search ran.
Card card_of(const lizards::Outcome& outcome, const Scene& scene);

/// The `Outcome::reason` of a search that the user stopped. Such a search has no answer, not even
/// FAIL.
inline constexpr std::string_view kCancelled = "the search was stopped before it had an answer";
/// The outcome of a search that the user stopped, or whose worker died.
lizards::Outcome abandoned(std::string_view reason);

}  // namespace sightline::web::lizards_page
