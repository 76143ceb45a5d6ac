#pragma once

// The puzzles that the page has. Another puzzle is one more struct like these two, which
// puzzle_type.hpp describes, and one more entry in `Puzzles`.

#include <memory>
#include <span>
#include <string_view>
#include <tuple>

#include "web/model/jobs/job.hpp"
#include "web/model/lighthouses/puzzle.hpp"
#include "web/model/lizards/puzzle.hpp"

namespace sightline::web {

/// In the order of their tabs. Storage holds a place for each in this order, so add to the end.
using Puzzles = std::tuple<lizards_page::Lizards, lighthouses_page::Lighthouses>;

/// The `type` of each of `Puzzles`.
std::span<const PuzzleType> puzzle_types();

/// For a worker: the job that a `JobSlot` asked for. Null if no puzzle has a job of that name.
std::unique_ptr<Job> make_job(std::string_view name, std::string_view request);

}  // namespace sightline::web
