#pragma once

// Makes a case that a program gets wrong as small as it can, so that a person can see why. Every
// nursery of side 1 and 2 is tried. Beyond those, it takes away a row and a column, a tree or a
// lizard, for as long as the program still fails.

#include <deque>
#include <optional>
#include <set>
#include <string>

#include "core/lizards/marking/known_cases.hpp"

namespace sightline::lizards {

class Shrinker {
 public:
  explicit Shrinker(KnownCase failing);

  /// The next case to try the program on. No task is given twice. Nothing if no smaller case is
  /// left.
  std::optional<KnownCase> next();
  /// Says that the program fails on a case that `next` gave, so that shrinking goes on from there.
  void go_on_from(KnownCase failing);

 private:
  void list_smaller_nurseries();
  void list_cases_on(const Nursery& nursery);

  KnownCase smallest_;
  std::deque<Nursery> nurseries_;  ///< The nurseries that have yet to be made into cases.
  std::deque<KnownCase> cases_;
  std::set<std::string> tried_;
};

}  // namespace sightline::lizards
