#pragma once

// Finds what the cases that one program failed have in common: the first thing that a tutor would
// look for.

#include <span>
#include <string>
#include <vector>

#include "core/lizards/marking/case_marks.hpp"

namespace sightline::lizards {

/// How a program did on one case.
struct Attempted {
  const Task& task;
  const Mark& mark;
  /// The board that the program answered with. Null if it gave none, or if the board was not kept.
  const Nursery* board = nullptr;
};

/// A sentence for each kind of failure that happened on more than one of the `cases`, the commonest
/// first. It also says what sets those cases apart from the rest, if anything does. An undecided
/// answer is not a failure.
std::vector<std::string> what_misses_share(std::span<const Attempted> cases);

}  // namespace sightline::lizards
