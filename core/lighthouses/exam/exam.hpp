#pragma once

// A practice exam: a puzzle, and entries on which each mistake of mistakes.hpp changes an answer.
// docs/reference/puzzle.md lists the entries.

#include <cstdint>
#include <vector>

#include "core/lighthouses/rules/sea.hpp"

namespace sightline::lighthouses {

struct Exam {
  Puzzle puzzle;
  std::vector<Entry> entries;
};

/// A 10x10 puzzle of 12 ships, with 20 entries. A seed gives the same exam on every platform. The
/// puzzle has more than one solution.
Exam make_exam(std::uint64_t seed);

}  // namespace sightline::lighthouses
