#include "core/lizards/search/proof/branch_and_bound.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "core/lizards/search/bounds/domination.hpp"

namespace sightline::lizards {

BranchAndBound::BranchAndBound(Subproblem problem, int lizards)
    : goal_(goal_for(std::move(problem), lizards)) {}

BranchAndBound::Goal BranchAndBound::goal_for(Subproblem problem, int needed) {
  OpenVertices open(problem.size(), 1);
  return {{std::move(problem), std::move(open), {}}, needed};
}

Status BranchAndBound::advance(Budget& budget) {
  while (status_ == Status::Running && !budget.spent()) step(budget);
  return status_;
}

void BranchAndBound::step(Budget& budget) {
  ++nodes_;
  const Subproblem& problem = goal_.branch.problem;
  OpenVertices& open = goal_.branch.open;
  budget.spend(100 + (5 * std::ssize(problem.members)));
  close_dominated(problem, open, budget);
  std::vector<Subproblem> parts = problem.parts(open);
  take_isolated_vertices(parts);
  if (goal_.needed <= 0) return succeed();
  if (parts.empty()) return fail();

  if (parts.size() > 1) {
    std::ranges::reverse(parts);
    std::vector<int> bounds;
    bounds.reserve(parts.size());
    for (const Subproblem& part : parts) bounds.push_back(static_cast<int>(part.bound() / kUnit));
    stack_.emplace_back(Parts{std::move(parts), std::move(bounds), goal_.needed, lizards_.size()});
    if (!start_next_part()) fail();
    return;
  }

  std::vector<Branch> branches = brancher_.branch(std::move(parts[0]), goal_.needed, budget);
  if (branches.empty()) return fail();
  if (branches.size() > 1) {
    stack_.emplace_back(Alternative{{std::move(branches.front()), goal_.needed}, lizards_.size()});
  }
  goal_.branch = std::move(branches.back());
}

void BranchAndBound::take_isolated_vertices(std::vector<Subproblem>& parts) {
  const auto others =
      std::ranges::find_if(parts, [](const Subproblem& part) { return part.size() > 1; });
  for (auto part = parts.begin(); part != others; ++part) {
    lizards_.push_back(part->vertices.front().cell);
    --goal_.needed;
  }
  parts.erase(parts.begin(), others);
}

/// Takes up the parts on top of the stack, or drops them if their bounds fall short.
bool BranchAndBound::start_next_part() {
  auto& top = std::get<Parts>(stack_.back());
  if (std::reduce(top.bounds.begin(), top.bounds.end()) < top.needed) {
    stack_.pop_back();
    return false;
  }
  if (top.parts.size() > 1) {
    goal_ = goal_for(top.parts.back(), top.bounds.back());
  } else {
    goal_ = goal_for(std::move(top.parts.back()), top.needed);
    stack_.pop_back();
  }
  return true;
}

void BranchAndBound::succeed() {
  while (!stack_.empty() && std::holds_alternative<Alternative>(stack_.back())) stack_.pop_back();
  if (stack_.empty()) {
    status_ = Status::Solved;
    return;
  }
  auto& top = std::get<Parts>(stack_.back());
  top.needed -= top.bounds.back();
  top.placed = lizards_.size();
  top.parts.pop_back();
  top.bounds.pop_back();
  [[maybe_unused]] const bool started = start_next_part();
  assert(started && "a part that meets its bound leaves the others as much to spare as before");
}

void BranchAndBound::fail() {
  while (!stack_.empty()) {
    if (auto* alternative = std::get_if<Alternative>(&stack_.back())) {
      lizards_.resize(alternative->placed);
      goal_ = std::move(alternative->goal);
      stack_.pop_back();
      return;
    }
    auto& top = std::get<Parts>(stack_.back());
    lizards_.resize(top.placed);
    --top.bounds.back();
    assert(top.bounds.back() > 0 && "every part has room for one lizard");
    if (start_next_part()) return;
  }
  status_ = Status::Impossible;
}

std::optional<BranchAndBound> BranchAndBound::split_off() {
  if (!can_split_off()) return std::nullopt;
  auto& oldest = std::get<Alternative>(stack_.front());
  BranchAndBound other(std::move(oldest.goal));
  other.brancher_ = brancher_;
  other.lizards_.assign(lizards_.begin(),
                        lizards_.begin() + static_cast<std::ptrdiff_t>(oldest.placed));
  stack_.erase(stack_.begin());
  return other;
}

std::vector<Square> BranchAndBound::cells() const {
  std::vector<Square> cells = lizards_;
  const Branch& branch = goal_.branch;
  for (Vertex vertex = 0; vertex < branch.problem.size(); ++vertex) {
    if (branch.open[vertex] != 0) cells.push_back(branch.problem.vertices[vertex].cell);
  }
  return cells;
}

std::uint64_t BranchAndBound::bytes() const {
  std::uint64_t total = goal_.branch.problem.bytes();
  for (const auto& frame : stack_) {
    if (const auto* alternative = std::get_if<Alternative>(&frame)) {
      total += alternative->goal.branch.problem.bytes();
    } else {
      for (const Subproblem& part : std::get<Parts>(frame).parts) total += part.bytes();
    }
  }
  return total;
}

}  // namespace sightline::lizards
