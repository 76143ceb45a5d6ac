#include "core/lizards/practice/shrinker.hpp"

#include <algorithm>
#include <utility>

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

/// `placement` with only its first `count` lizards.
Nursery with_first_lizards(Nursery placement, std::uint32_t count) {
  const std::vector<Square> lizards = placement.find_all(Cell::Lizard);
  for (std::size_t index = count; index < lizards.size(); ++index) {
    placement[lizards[index]] = Cell::Empty;
  }
  return placement;
}

}  // namespace

Shrinker::Shrinker(KnownCase failing) : smallest_(std::move(failing)) {
  tried_.insert(write_task_with_givens(smallest_.task));
  const int largest = std::min(kLargestSideTriedInFull, smallest_.task.nursery.rows() - 1);
  for (int side = 1; side <= largest; ++side) {
    for (unsigned trees = 0; trees < 1U << (side * side); ++trees) {
      Nursery& nursery = nurseries_.emplace_back(side, side);
      for (int index = 0; index < side * side; ++index) {
        if ((trees >> index & 1U) != 0) nursery.cells()[index] = Cell::Tree;
      }
    }
  }
  list_smaller_nurseries();
}

void Shrinker::go_on_from(KnownCase failing) {
  smallest_ = std::move(failing);
  nurseries_.clear();
  cases_.clear();
  list_smaller_nurseries();
}

void Shrinker::list_smaller_nurseries() {
  const Nursery& nursery = smallest_.task.nursery;
  if (nursery.rows() > kLargestSideTriedInFull + 1) {
    for (std::size_t index = nursery.cells().size(); index-- > 0;) {
      nurseries_.push_back(without(nursery, nursery.square_at(index)));
    }
  }
  for (const Square tree : nursery.find_all(Cell::Tree)) {
    nurseries_.emplace_back(nursery)[tree] = Cell::Empty;
  }
  nurseries_.push_back(nursery);  // For one lizard fewer.
}

void Shrinker::list_cases_on(const Nursery& nursery) {
  // The time limit for finding how many lizards fit. After it, the best so far is used.
  constexpr double kSecondsToMaximise = 0.2;
  const Maximum most = maximise(nursery, {}, {.time_limit_seconds = kSecondsToMaximise});
  const Task& failing = smallest_.task;
  // A bug mostly shows where the lizards only just fit, or only just do not.
  std::vector counts{std::min(failing.lizards, most.lizards + 1), most.lizards, most.lizards + 1};
  if (nursery == failing.nursery) counts = {failing.lizards - 1};
  for (const std::uint32_t lizards : counts) {
    KnownCase known{.task = {failing.algorithm, nursery, lizards}, .answer = {}, .note = {}};
    if (lizards <= most.lizards) {
      known.answer.board = with_first_lizards(most.board, lizards);
    } else if (lizards <= most.upper_bound || failing.algorithm == Algorithm::Annealing) {
      continue;  // The answer is not known, or annealing could only give up.
    }
    if (lizards > 0) cases_.push_back(std::move(known));
  }
}

std::optional<KnownCase> Shrinker::next() {
  for (;;) {
    if (!cases_.empty()) {
      KnownCase known = std::move(cases_.front());
      cases_.pop_front();
      if (tried_.insert(write_task_with_givens(known.task)).second) return known;
    } else if (!nurseries_.empty()) {
      list_cases_on(nurseries_.front());
      nurseries_.pop_front();
    } else {
      return std::nullopt;
    }
  }
}

}  // namespace sightline::lizards
