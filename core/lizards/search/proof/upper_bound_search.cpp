#include "core/lizards/search/proof/upper_bound_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

namespace {

void bound_exactly(Room& room, Budget& budget) {
  for (; room.upper_bound > 1; --room.upper_bound) {
    BranchAndBound question(room.problem, static_cast<int>(room.upper_bound));
    while (question.status() == Status::Running) question.step(budget);
    if (question.status() == Status::Solved) return;
  }
}

}  // namespace

UpperBoundSearch::UpperBoundSearch(const Subproblem& whole, std::uint64_t memory_limit_bytes,
                                   Budget& budget)
    : memory_limit_bytes_(memory_limit_bytes) {
  budget.spend(10 * std::ssize(whole.members));
  OpenVertices open(whole.size(), 1);
  close_dominated(whole, open, budget, &dominations_);
  for (Subproblem& problem : whole.parts(open)) {
    const auto bound = static_cast<std::uint32_t>(problem.bound() / kUnit);
    std::vector<Square> any_one{problem.vertices.front().cell};
    parts_.push_back({std::move(problem), bound, std::move(any_one)});
    upper_bound_ += bound;
    ++lower_bound_;
  }
  for (const Part& part : parts_) bytes_of_parts_ += part.problem.bytes();
  move_on();
}

bool UpperBoundSearch::can_work_on(const Part& part) const {
  const Vertex size = part.problem.size();
  return !part.settled() &&
         size <= (branching() ? kMostVerticesToBranch : kMostVerticesToTighten) &&
         Relaxation::bytes_for(part.problem) <= memory_limit_bytes_;
}

void UpperBoundSearch::move_on() {
  while (!finished() && !can_work_on(parts_[current_])) ++current_;
  if (!finished() || branching()) return;
  stage_ = Stage::Rooms;
  current_ = 0;
  while (!finished() && !can_work_on(parts_[current_])) ++current_;
}

void UpperBoundSearch::next_part() {
  drop_workers();
  tightening_.reset();
  trial_nodes_ = 0;
  plans_.reset();
  room_ = 0;
  if (branching()) stage_ = Stage::Rooms;
  ++current_;
  move_on();
}

void UpperBoundSearch::step(Budget& budget) {
  Part& part = parts_[current_];
  if (stage_ == Stage::Rooms) return tighten_room(budget);
  if (stage_ == Stage::Roots || stage_ == Stage::Blossoms) {
    if (!tightening_) {
      const bool will_branch = branches_ && part.problem.size() <= kMostVerticesToBranch;
      tightening_.emplace(will_branch ? Cuts::FirstCliques : Cuts::Cliques);
    }
    lower(part, tightening_->step(part.problem, budget));
    if (!tightening_->stalled() && !part.settled()) return;
    if (part.settled() || stage_ == Stage::Roots || !branches_) return next_part();
    stage_ = Stage::Search;
    return;
  }
  if (stage_ == Stage::Trial && (!branches_ || ++trial_nodes_ > kNodesBeforeBlossoms)) {
    drop_workers();
    stage_ = Stage::Blossoms;
    tightening_.emplace(Cuts::CliquesAndBlossoms);
    return;
  }
  if (workers_.empty()) workers_.emplace_back(part.problem, static_cast<int>(part.upper_bound));
  workers_.front().step(budget);
  collect();
}

void UpperBoundSearch::tighten_room(Budget& budget) {
  Part& part = parts_[current_];
  if (!plans_ && part.problem.size() >= kLeastVerticesForRooms)
    plans_ = floor_plans(part.problem, budget);
  if (!plans_ || plans_->empty()) {
    stage_ = Stage::Trial;
    return;
  }
  FloorPlan& plan = plans_->back();
  Room& room = plan[room_];
  if (!tightening_) tightening_.emplace();
  room.upper_bound = std::min(room.upper_bound, tightening_->step(room.problem, budget));
  if (!tightening_->stalled() && room.upper_bound > 1) return;
  tightening_.reset();
  if (room.problem.size() <= kMostVerticesOfSmallRoom) bound_exactly(room, budget);
  if (++room_ < plan.size()) return;
  if (bound_of_rooms(plan) < part.upper_bound) {
    lower(part, bound_of_rooms(plan));
    part.rooms = std::move(plan);
  }
  plans_->pop_back();
  room_ = 0;
  if (part.settled()) next_part();
}

std::vector<BranchAndBound>& UpperBoundSearch::share_out(std::size_t threads) {
  for (std::size_t giver = 0;
       stage_ == Stage::Search && giver < workers_.size() && workers_.size() < threads;) {
    if (std::optional<BranchAndBound> subtree = workers_[giver].split_off()) {
      workers_.push_back(std::move(*subtree));
    } else {
      ++giver;
    }
  }
  return workers_;
}

void UpperBoundSearch::collect() {
  if (workers_.empty()) return;
  Part& part = parts_[current_];
  std::uint64_t bytes = 0;
  for (const BranchAndBound& search : workers_) {
    bytes += search.bytes();
    if (search.status() == Status::Solved) keep(part, search.lizards());
    if (search.status() == Status::Impossible) nodes_ += search.nodes();
  }
  peak_bytes_of_work_ = std::max(peak_bytes_of_work_,
                                 bytes + (workers_.size() * Relaxation::bytes_for(part.problem)));
  std::erase_if(workers_, [](const auto& search) { return search.status() == Status::Impossible; });
  conclude(bytes > memory_limit_bytes_);
}

void UpperBoundSearch::conclude(bool out_of_memory) {
  Part& part = parts_[current_];
  if (workers_.empty() && loans_ == 0) lower(part, part.upper_bound - 1);
  if (part.settled() || out_of_memory) next_part();
}

std::optional<Loan> UpperBoundSearch::lend() {
  if (!can_share_out()) return std::nullopt;
  ++loans_;
  return Loan{question(), parts_[current_].upper_bound, workers_.front().split_off()->cells()};
}

void UpperBoundSearch::repay(std::uint32_t loans) {
  assert(loans > 0 && loans <= loans_);
  loans_ -= loans;
  conclude(false);
}

void UpperBoundSearch::offer(const Nursery& board) {
  for (Part& part : parts_) {
    if (part.settled()) continue;
    std::vector<Square> lizards;
    for (const Subproblem::VertexData& vertex : part.problem.vertices) {
      if (board[vertex.cell] == Cell::Lizard) lizards.push_back(vertex.cell);
    }
    keep(part, std::move(lizards));
  }
  if (!finished() && parts_[current_].settled()) next_part();
}

void UpperBoundSearch::lower(Part& part, std::uint32_t upper_bound) {
  if (upper_bound >= part.upper_bound) return;
  upper_bound_ -= part.upper_bound - upper_bound;
  part.upper_bound = upper_bound;
  assert(part.incumbent.size() <= part.upper_bound && "a placement refutes the bound");
}

void UpperBoundSearch::keep(Part& part, std::vector<Square> lizards) {
  if (lizards.size() <= part.incumbent.size()) return;
  lower_bound_ += static_cast<std::uint32_t>(lizards.size() - part.incumbent.size());
  part.incumbent = std::move(lizards);
  assert(part.incumbent.size() <= part.upper_bound && "a placement refutes the bound");
}

void UpperBoundSearch::drop_workers() {
  nodes_ = nodes();
  workers_.clear();
  loans_ = 0;
}

std::vector<Square> UpperBoundSearch::placement() const {
  std::vector<Square> lizards;
  for (const Part& part : parts_)
    lizards.insert(lizards.end(), part.incumbent.begin(), part.incumbent.end());
  return lizards;
}

std::uint64_t UpperBoundSearch::nodes() const {
  std::uint64_t total = nodes_;
  for (const BranchAndBound& search : workers_) total += search.nodes();
  return total;
}

}  // namespace sightline::lizards
