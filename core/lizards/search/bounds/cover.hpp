#pragma once

// Turns the weights behind a bound into a `Cover`, for people to look at.

#include "core/lizards/search/bounds/line_weights.hpp"
#include "core/lizards/search/bounds/subproblem.hpp"
#include "core/lizards/search/interface/outcome.hpp"

namespace sightline::lizards {

/// The segments of one direction that have an open cell.
Cover cover_by_direction(const Segments& segments, int direction);

/// `whole` must be the nursery with no vertex closed. If fewer than `lizards` whole groups can be
/// picked to cover it, that is the cover: it is easier to read than one of fractions.
Cover cover_by_cliques(const Subproblem& whole, std::uint32_t lizards);

Cover cover_by_lines(const Segments& segments, const LineWeights& weights);

}  // namespace sightline::lizards
