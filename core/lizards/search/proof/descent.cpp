#include "core/lizards/search/proof/descent.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/search/bounds/domination.hpp"

namespace sightline::lizards {
namespace {

// Beyond these sizes one step takes too long, and the work would lead nowhere.
constexpr SpotIndex kMostSpotsToTighten = 20'000;
constexpr SpotIndex kMostSpotsToBranch = 5'000;

/// For the sixteen lanes of the relaxation.
constexpr std::uint64_t kBytesPerSpot = 400;

}  // namespace

Descent::Descent(const Subproblem& whole, std::uint64_t memory_limit_bytes, Budget& budget)
    : memory_limit_bytes_(memory_limit_bytes) {
  budget.spend(10 * std::ssize(whole.members));
  OpenSpots open(whole.size(), 1);
  close_dominated(whole, open, budget);
  for (SpotIndex spot = 0; spot < whole.size(); ++spot) {
    if (open[spot] == 0) dominated_.push_back(whole.spots[spot].square);
  }
  for (Subproblem& problem : whole.parts(open)) {
    const auto bound = static_cast<std::uint32_t>(problem.bound() / kUnit);
    std::vector<Square> any_one{problem.spots.front().square};
    parts_.push_back({std::move(problem), bound, std::move(any_one)});
    upper_bound_ += bound;
    ++lower_bound_;
  }
  move_on();
}

bool Descent::can_work_on(const Part& part) const {
  const SpotIndex size = part.problem.size();
  return !part.settled() && size <= (branching_ ? kMostSpotsToBranch : kMostSpotsToTighten) &&
         size * kBytesPerSpot <= memory_limit_bytes_;
}

void Descent::move_on() {
  while (!finished() && !can_work_on(parts_[current_])) ++current_;
  if (!finished() || branching_) return;
  branching_ = true;
  current_ = 0;
  while (!finished() && !can_work_on(parts_[current_])) ++current_;
}

void Descent::step(Budget& budget) {
  Part& part = parts_[current_];
  if (!branching_) {
    lower(part, tightening_.step(part.problem, budget));
    if (tightening_.stalled() || part.settled()) {
      tightening_ = {};
      ++current_;
      move_on();
    }
    return;
  }
  if (team_.empty()) team_.emplace_back(part.problem, static_cast<int>(part.upper_bound));
  team_.front().step(budget);
  collect();
}

std::vector<BranchAndBound>& Descent::spread(std::size_t hands) {
  for (std::size_t giver = 0; giver < team_.size() && team_.size() < hands;) {
    if (std::optional<BranchAndBound> gift = team_[giver].give_away()) {
      team_.push_back(std::move(*gift));
    } else {
      ++giver;
    }
  }
  return team_;
}

void Descent::collect() {
  if (team_.empty()) return;
  Part& part = parts_[current_];
  std::uint64_t bytes = 0;
  for (const BranchAndBound& search : team_) {
    bytes += search.bytes();
    if (search.status() == Status::Solved) keep(part, search.lizards());
    if (search.status() == Status::Impossible) nodes_ += search.nodes();
  }
  std::erase_if(team_, [](const auto& search) { return search.status() == Status::Impossible; });
  if (team_.empty()) lower(part, part.upper_bound - 1);
  if (part.settled() || bytes > memory_limit_bytes_) {
    disband();
    ++current_;
    move_on();
  }
}

void Descent::offer(const Nursery& board) {
  for (Part& part : parts_) {
    if (part.settled()) continue;
    std::vector<Square> lizards;
    for (const Subproblem::Spot& spot : part.problem.spots) {
      if (board[spot.square] == Cell::Lizard) lizards.push_back(spot.square);
    }
    keep(part, std::move(lizards));
  }
  if (!finished() && parts_[current_].settled()) {
    disband();
    tightening_ = {};
    move_on();
  }
}

void Descent::lower(Part& part, std::uint32_t upper_bound) {
  if (upper_bound >= part.upper_bound) return;
  upper_bound_ -= part.upper_bound - upper_bound;
  part.upper_bound = upper_bound;
}

void Descent::keep(Part& part, std::vector<Square> lizards) {
  if (lizards.size() <= part.best.size()) return;
  lower_bound_ += static_cast<std::uint32_t>(lizards.size() - part.best.size());
  part.best = std::move(lizards);
}

void Descent::disband() {
  nodes_ = nodes();
  team_.clear();
}

std::vector<Square> Descent::placement() const {
  std::vector<Square> lizards;
  for (const Part& part : parts_) lizards.insert(lizards.end(), part.best.begin(), part.best.end());
  return lizards;
}

std::uint64_t Descent::nodes() const {
  std::uint64_t total = nodes_;
  for (const BranchAndBound& search : team_) total += search.nodes();
  return total;
}

}  // namespace sightline::lizards
