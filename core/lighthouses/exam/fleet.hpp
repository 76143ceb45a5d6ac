#pragma once

// Completes a fleet that may already break a rule, which the solver would refuse.

#include <optional>
#include <vector>

#include "core/base/random.hpp"
#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

/// `sea` with ships on the squares of `fleet`, and with more, up to `ships` in all. The added ones
/// touch nothing. Nothing if they did not fit.
std::optional<Sea> scatter_ships(const Sea& sea, std::vector<Square> fleet, int ships,
                                 Random& random);

/// Like `scatter_ships`, but the ships in each lighthouse's row plus those in its column also come
/// to its number. It is a short local search, so it may give up where a fleet exists.
std::optional<Sea> complete_fleet(const Sea& sea, std::vector<Square> fleet, int ships,
                                  Random& random);

}  // namespace sightline::lighthouses
