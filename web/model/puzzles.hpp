#pragma once

// The puzzles that the page has. To add one, write a struct as puzzle_type.hpp describes, and list
// it in `Puzzles`.

#include <memory>
#include <span>
#include <string_view>
#include <tuple>

#include "web/model/jobs/job.hpp"
#include "web/model/lighthouses/puzzle.hpp"
#include "web/model/lizards/puzzle.hpp"

namespace sightline::web {

/// The puzzles, in the order of their tabs. The browser remembers each one's open document by its
/// position here, so add to the end.
using Puzzles = std::tuple<lizards_page::Lizards, lighthouses_page::Lighthouses>;

/// The `PuzzleType` of each puzzle, in the order of `Puzzles`.
std::span<const PuzzleType> puzzle_types();

/// For a worker: the job that a `JobSlot` asked for. Null if no puzzle has a job of that name.
std::unique_ptr<Job> make_job(std::string_view name, std::string_view request);

}  // namespace sightline::web
