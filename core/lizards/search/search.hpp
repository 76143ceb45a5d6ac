#pragma once

#include "core/lizards/search/interface/search.hpp"

namespace sightline::lizards {

/// The search alone, with no prover beside it. Any given lizards must be safe from each other, and
/// no more than `task.lizards`.
std::unique_ptr<Search> make_search(const Task& task, const SearchOptions& options);

/// The same, for `wanted` lizards beside the given ones.
std::unique_ptr<Search> make_search(Algorithm algorithm, const SharedSegments& segments,
                                    std::uint32_t wanted, const SearchOptions& options);

}  // namespace sightline::lizards
