#include "core/lizards/marking/shrink.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/lizards/rules/format.hpp"
#include "core/lizards/run/driver.hpp"

namespace sightline::lizards {
namespace {

/// Every nursery up to this side is tried.
constexpr int kLargestSideTriedInFull = 2;

Nursery without(const Nursery& nursery, Square crossing) {
  Nursery smaller(nursery.rows() - 1, nursery.columns() - 1);
  auto cell = smaller.cells().begin();
  for (std::size_t index = 0; index < nursery.cells().size(); ++index) {
    const Square square = nursery.square_at(index);
    if (square.row != crossing.row && square.column != crossing.column) *cell++ = nursery[square];
  }
  return smaller;
}

class Shrinker {
 public:
  Shrinker(Task failing, const StillFails& still_fails)
      : smallest_(std::move(failing)), still_fails_(still_fails) {}

  Task run() {
    for (int side = 1; side <= kLargestSideTriedInFull && side < smallest_.nursery.rows(); ++side) {
      try_every_nursery(side);
    }
    while (drop_a_row_and_column() || drop_a_tree() ||
           try_task(smallest_.nursery, smallest_.lizards - 1)) {
    }
    return smallest_;
  }

 private:
  bool try_task(const Nursery& nursery, std::uint32_t lizards) {
    Task task{smallest_.algorithm, nursery, lizards};
    if (lizards == 0 || !tried_.insert(write_task_with_givens(task)).second || !still_fails_(task))
      return false;
    smallest_ = std::move(task);
    return true;
  }

  /// Whether the program fails on `nursery` with one of a few numbers of lizards. A bug mostly
  /// shows where the lizards only just fit, or only just do not, so those numbers are tried.
  bool try_nursery(const Nursery& nursery) {
    // The time limit for finding how many lizards fit. After it, the best so far is used.
    constexpr double kSecondsToMaximise = 1;
    const std::uint32_t most =
        maximise(nursery, {}, {.time_limit_seconds = kSecondsToMaximise}).lizards;
    const std::uint32_t asked = std::min(smallest_.lizards, most + 1);
    return try_task(nursery, asked) || try_task(nursery, most) || try_task(nursery, most + 1);
  }

  void try_every_nursery(int side) {
    for (unsigned trees = 0; trees < 1U << (side * side); ++trees) {
      Nursery nursery(side, side);
      for (int index = 0; index < side * side; ++index) {
        if ((trees >> index & 1U) != 0) nursery.cells()[index] = Cell::Tree;
      }
      if (try_nursery(nursery)) return;
    }
  }

  bool drop_a_row_and_column() {
    const Nursery nursery = smallest_.nursery;
    if (nursery.rows() <= kLargestSideTriedInFull + 1) return false;
    for (std::size_t index = nursery.cells().size(); index-- > 0;) {
      if (try_nursery(without(nursery, nursery.square_at(index)))) return true;
    }
    return false;
  }

  bool drop_a_tree() {
    return std::ranges::any_of(smallest_.nursery.find_all(Cell::Tree), [&](Square tree) {
      Nursery nursery = smallest_.nursery;
      nursery[tree] = Cell::Empty;
      return try_nursery(nursery);
    });
  }

  Task smallest_;
  const StillFails& still_fails_;
  std::set<std::string> tried_;
};

}  // namespace

Task shrink(Task failing, const StillFails& still_fails) {
  return Shrinker(std::move(failing), still_fails).run();
}

}  // namespace sightline::lizards
