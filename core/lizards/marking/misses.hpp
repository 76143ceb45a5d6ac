#pragma once

// What one program's misses have in common: the first thing that a tutor would look for.

#include <span>
#include <string>
#include <vector>

#include "core/lizards/marking/case_marks.hpp"

namespace sightline::lizards {

/// How a program did on one case.
struct Attempted {
  const Task& task;
  const Mark& mark;
  const Nursery* board = nullptr;  ///< Its answer, if that was a board and was kept.
};

/// A sentence for each kind of miss that happened more than once, the commonest first. It also says
/// what sets those cases apart from the rest, if anything does. Undecided answers are not misses.
std::vector<std::string> what_misses_share(std::span<const Attempted> cases);

}  // namespace sightline::lizards
