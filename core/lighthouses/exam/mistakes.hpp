#pragma once

// The mistakes that a practice exam is made to show, and that its key explains.

#include <string>
#include <vector>

#include "core/lighthouses/exam/checker.hpp"

namespace sightline::lighthouses {

struct Mistake {
  std::string description;  ///< One or two whole sentences, for the pupil.
  Checker checker;          ///< A program that makes this mistake and no other.
};

std::vector<Mistake> known_mistakes();

}  // namespace sightline::lighthouses
