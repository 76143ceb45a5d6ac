#include "core/lizards/search/textbook/textbook_annealing.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/board/open_cells.hpp"

namespace sightline::lizards {

TextbookAnnealing::TextbookAnnealing(SharedSegments segments, std::uint32_t wanted,
                                     std::uint64_t seed, Schedule schedule)
    : segments_(std::move(segments)),
      wanted_(wanted),
      random_(seed),
      cooling_(schedule, std::max(wanted, 1U)),
      lizards_in_(segments_->size()) {
  cells_.reserve(segments_->cells());
  StartingCells(*segments_).for_each([&](Square cell, Crossing) { cells_.push_back(cell); });
  if (wanted_ > cell_count()) return;
  for (std::uint32_t lizard = 0; lizard < wanted_; ++lizard) {
    std::swap(cells_[lizard], cells_[lizard + random_.below(cell_count() - lizard)]);
    energy_ += place(cells_[lizard]);
  }
}

Status TextbookAnnealing::advance(Budget& budget, Observer* observer) {
  if (wanted_ > cell_count()) return Status::Impossible;
  while (energy_ > 0) {
    // With a lizard on every cell, this is the only placement that there is.
    if (wanted_ == cell_count()) return Status::Impossible;
    if (budget.spent()) return Status::Running;
    budget.spend(16);
    const Event event = cooling_.frozen() ? Restarted{cooling_.reheat()} : try_move();
    if (observer != nullptr) observer->on(event);
  }
  return Status::Solved;
}

Event TextbookAnnealing::try_move() {
  ++moves_;
  Square& from = cells_[random_.below(wanted_)];
  Square& to = cells_[wanted_ + random_.below(cell_count() - wanted_)];
  MoveTried move{to, {from}, 1};
  move.worsening = -lift(from);
  move.worsening += place(to);
  move.accepted = true;
  if (move.worsening > 0) {
    const std::uint32_t chance = chance_at(std::uint64_t{cooling_.beta()} * move.worsening);
    const std::uint32_t roll = random_.next32();
    move.accepted = roll < chance;
    move.chance = share_of(chance);
    move.roll = share_of(roll);
  }
  if (move.accepted) {
    std::swap(from, to);
    energy_ += move.worsening;
  } else {
    lift(to);
    place(from);
  }
  move.temperature = temperature_of(cooling_.beta());
  move.score = energy_;
  cooling_.tick();
  return move;
}

int TextbookAnnealing::place(Square cell) {
  int pairs = 0;
  for (const Segment segment : segments_->through(cell)) pairs += lizards_in_[segment]++;
  return pairs;
}

int TextbookAnnealing::lift(Square cell) {
  int pairs = 0;
  for (const Segment segment : segments_->through(cell)) pairs += --lizards_in_[segment];
  return pairs;
}

std::vector<Square> TextbookAnnealing::lizards() const {
  if (wanted_ > cell_count()) return {};
  return {cells_.begin(), cells_.begin() + wanted_};
}

Statistics TextbookAnnealing::statistics() const {
  Statistics statistics;
  statistics.nodes = moves_;
  statistics.peak_bytes = (cells_.size() * sizeof(Square)) + (2 * lizards_in_.size());
  // `energy_` counts the pairs that clash, and taking away one lizard of each would leave a safe
  // board.
  const bool placed = wanted_ <= cell_count() && energy_ < wanted_;
  statistics.most_lizards = placed ? wanted_ - static_cast<std::uint32_t>(energy_) : 0;
  return statistics;
}

}  // namespace sightline::lizards
