#include "core/lizards/optimise/branch_and_bound.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>
#include <utility>

#include "core/lizards/bounds/domination.hpp"

namespace sightline::lizards {

using work::Status;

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

void BranchAndBound::step(Budget& budget, ProofObserver* observer) {
  ++nodes_;
  if (observer != nullptr && is_solving_parts()) observer = nullptr;
  auto& [problem, open, open_before_fixing] = goal_.branch;
  if (observer != nullptr) {
    if (std::exchange(goal_.is_part, false)) observer->part(problem, goal_.needed - 1);
    if (!open_before_fixing.empty()) tell_of_fixing(*observer, problem, open_before_fixing, open);
  }

  budget.spend(100 + (5 * std::ssize(problem.members)));
  std::vector<Domination> dominations;
  close_dominated(problem, open, budget, observer != nullptr ? &dominations : nullptr);
  if (observer != nullptr) observer->dominate(dominations);
  std::vector<Subproblem> parts = problem.parts(open);
  // A proof needs no step for isolated vertices: no clique covers one, so each adds a whole lizard
  // to any bound.
  take_isolated_vertices(parts);
  if (goal_.needed <= 0) return succeed();

  if (parts.size() > 1) {
    std::ranges::reverse(parts);
    std::vector<int> bounds;
    bounds.reserve(parts.size());
    for (const Subproblem& part : parts) bounds.push_back(static_cast<int>(part.bound() / kUnit));
    stack_.emplace_back(Parts{std::move(parts), std::move(bounds), goal_.needed, lizards_.size(),
                              observer != nullptr});
    if (!start_next_part()) backtrack();
    return;
  }

  Subproblem rest = parts.empty() ? Subproblem{} : std::move(parts.front());
  // If the dual weights inherited from the parent already refute this node, the proof can end here
  // with one bound, where probing a vertex would need two.
  if (observer != nullptr && rest.bound() / kUnit < goal_.needed) {
    observer->cover(rest);
    observer->end();
    return backtrack();
  }
  if (rest.size() == 0) return backtrack();

  std::vector<Branch> branches = brancher_.branch(std::move(rest), goal_.needed, budget, observer);
  if (branches.empty()) return backtrack();
  if (branches.size() > 1) {
    stack_.emplace_back(Alternative{{std::move(branches.front()), goal_.needed}, lizards_.size()});
  }
  goal_.branch = std::move(branches.back());
}

bool BranchAndBound::is_solving_parts() const {
  return std::ranges::any_of(
      stack_, [](const auto& frame) { return std::holds_alternative<Parts>(frame); });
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

/// Sets `goal_` to the next component of the `Parts` on top of the stack. Returns false if it has
/// instead popped that `Parts` and set no goal: either its bounds add up to too few lizards, or its
/// components are now to be refuted for the observer.
bool BranchAndBound::start_next_part() {
  auto& top = std::get<Parts>(stack_.back());
  const bool has_room = std::reduce(top.bounds.begin(), top.bounds.end()) >= top.needed;
  if (has_room && top.parts.size() > 1) {
    goal_ = goal_for(top.parts.back(), top.bounds.back());
    return true;
  }
  Parts parts = std::move(top);
  stack_.pop_back();
  if (parts.is_observed) {
    push_refutations(std::move(parts));
    return false;
  }
  if (has_room) goal_ = goal_for(std::move(parts.parts.back()), parts.needed);
  return has_room;
}

/// Pushes the goals that show the observer why `parts` cannot hold enough lizards. Each part but
/// the largest is asked for one more than its bound, which is sure to fail. The largest is tried
/// after them, and is asked for all the lizards that the others leave.
void BranchAndBound::push_refutations(Parts parts) {
  for (std::size_t index = 1; index < parts.parts.size(); ++index) {
    parts.needed -= parts.bounds[index];
    parts.to_refute.push_back(goal_for(std::move(parts.parts[index]), parts.bounds[index] + 1));
  }
  stack_.emplace_back(
      Alternative{goal_for(std::move(parts.parts.front()), parts.needed), parts.placed});
  for (Goal& goal : parts.to_refute) {
    goal.is_part = true;
    stack_.emplace_back(Alternative{std::move(goal), parts.placed});
  }
}

void BranchAndBound::succeed() {
  while (!stack_.empty() && std::holds_alternative<Alternative>(stack_.back())) stack_.pop_back();
  if (stack_.empty()) {
    status_ = Status::Solved;
    return;
  }
  auto& top = std::get<Parts>(stack_.back());
  if (top.is_observed)
    top.to_refute.push_back(goal_for(std::move(top.parts.back()), top.bounds.back() + 1));
  top.needed -= top.bounds.back();
  top.placed = lizards_.size();
  top.parts.pop_back();
  top.bounds.pop_back();
  if (!start_next_part()) backtrack();
}

void BranchAndBound::backtrack() {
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
      const auto& split = std::get<Parts>(frame);
      for (const Subproblem& part : split.parts) total += part.bytes();
      for (const Goal& goal : split.to_refute) total += goal.branch.problem.bytes();
    }
  }
  return total;
}

}  // namespace sightline::lizards
