#include "core/lizards/search/proof/upper_bound_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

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
  return !part.settled() && size <= (branching_ ? kMostVerticesToBranch : kMostVerticesToTighten) &&
         Relaxation::bytes_for(part.problem) <= memory_limit_bytes_;
}

void UpperBoundSearch::move_on() {
  while (!finished() && !can_work_on(parts_[current_])) ++current_;
  if (!finished() || branching_) return;
  branching_ = true;
  current_ = 0;
  while (!finished() && !can_work_on(parts_[current_])) ++current_;
}

void UpperBoundSearch::step(Budget& budget) {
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
  if (workers_.empty()) workers_.emplace_back(part.problem, static_cast<int>(part.upper_bound));
  workers_.front().step(budget);
  collect();
}

std::vector<BranchAndBound>& UpperBoundSearch::share_out(std::size_t threads) {
  for (std::size_t giver = 0; giver < workers_.size() && workers_.size() < threads;) {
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
  if (part.settled() || out_of_memory) {
    drop_workers();
    ++current_;
    move_on();
  }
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
  if (!finished() && parts_[current_].settled()) {
    drop_workers();
    tightening_ = {};
    move_on();
  }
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
