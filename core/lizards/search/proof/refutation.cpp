#include "core/lizards/search/proof/refutation.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/lizards/search/bounds/domination.hpp"

namespace sightline::lizards {
namespace {

Branch all_open(Subproblem problem) {
  OpenVertices open(problem.size(), 1);
  return {std::move(problem), std::move(open), {}};
}

}  // namespace

Refutation::Refutation(std::vector<Part> parts, int needed, std::uint64_t memory_limit_bytes)
    : memory_limit_bytes_(memory_limit_bytes), status_(begin_split(std::move(parts), needed)) {}

Status Refutation::step(ProofSteps& steps, Budget& budget) {
  if (status_ != Status::Running) return status_;
  status_ = split_ ? narrow_split(budget) : expand(steps, budget);
  if (status_ == Status::Running && !split_ && stack_.empty()) status_ = Status::Impossible;
  return status_;
}

Status Refutation::expand(ProofSteps& steps, Budget& budget) {
  Goal goal = std::move(stack_.back());
  stack_.pop_back();
  auto& [problem, open, opening_steps] = goal.branch;
  bytes_ -= problem.bytes();
  steps.append(opening_steps);
  budget.spend(100 + (10 * std::ssize(problem.members)));
  if (!goal.rooms.empty() && std::cmp_less(bound_of_rooms(goal.rooms), goal.needed)) {
    push_rooms(std::move(goal.rooms), goal.needed);
    return Status::Running;
  }

  std::vector<Domination> dominations;
  close_dominated(problem, open, budget, &dominations);
  steps.dominate(dominations);
  std::vector<Subproblem> components = problem.parts(open);
  // An isolated vertex needs no step: every cover counts it, as a shortfall of one whole lizard.
  const int needed =
      goal.needed -
      static_cast<int>(std::erase_if(components, [](const auto& one) { return one.size() == 1; }));
  if (needed <= 0) return Status::Solved;

  if (components.size() > 1) {
    std::vector<Part> parts;
    for (Subproblem& component : components) {
      const auto most = static_cast<int>(component.bound() / kUnit);
      parts.push_back({std::move(component), 1, most});
    }
    return begin_split(std::move(parts), needed);
  }
  Subproblem rest = components.empty() ? Subproblem{} : std::move(components.front());
  if (rest.bound() / kUnit < needed) {
    steps.cover(rest);
    steps.end();
    return Status::Running;
  }
  if (bytes_ + Relaxation::bytes_for(rest) > memory_limit_bytes_) return Status::Unknown;
  for (Branch& side : brancher_.branch(std::move(rest), needed, budget, &steps)) {
    push(std::move(side), needed);
  }
  return Status::Running;
}

Status Refutation::begin_split(std::vector<Part> parts, int needed) {
  needed -= static_cast<int>(
      std::erase_if(parts, [](const Part& part) { return part.problem.size() == 1; }));
  int slack = needed - 1;
  for (const Part& part : parts) slack -= part.least;
  if (slack < 0) return Status::Solved;
  int excess = 1 - needed;
  for (Part& part : parts) {
    // If the claim is true, no part holds more than the others leave for it.
    part.most = std::min(part.most, part.least + slack);
    excess += part.most;
  }
  split_ = Split{std::move(parts), needed, excess, 0, {}};
  return Status::Running;
}

Status Refutation::narrow_split(Budget& budget) {
  auto& [parts, needed, excess, current, question] = *split_;
  while (current < parts.size() && parts[current].least >= parts[current].most) ++current;
  if (excess <= 0 || current + 1 >= parts.size()) return end_split();
  Part& part = parts[current];
  if (!question) question.emplace(part.problem, part.most);
  if (bytes_ + question->bytes() + Relaxation::bytes_for(part.problem) > memory_limit_bytes_) {
    return Status::Unknown;
  }
  question->step(budget);
  if (question->status() == Status::Running) return Status::Running;
  if (question->status() == Status::Solved) {
    part.least = part.most;
  } else {
    --part.most;
    --excess;
  }
  question.reset();
  return Status::Running;
}

/// Makes a goal of each part. The largest is what remains, and may hold all that the others leave.
Status Refutation::end_split() {
  std::vector<Part> parts = std::move(split_->parts);
  int needed = split_->needed;
  split_.reset();
  Part largest;
  if (!parts.empty()) {
    largest = std::move(parts.back());
    parts.pop_back();
  }
  for (const Part& part : parts) needed -= part.most;
  if (needed <= 0) return Status::Solved;
  push(all_open(std::move(largest.problem)), needed, std::move(largest.rooms));
  for (Part& part : parts) {
    assert(part.most >= part.least);
    push_part(std::move(part.problem), part.most, std::move(part.rooms));
  }
  return Status::Running;
}

/// The last room is what remains.
void Refutation::push_rooms(FloorPlan rooms, int needed) {
  const std::span others(rooms.data(), rooms.size() - 1);
  push(all_open(std::move(rooms.back().problem)),
       needed - static_cast<int>(bound_of_rooms(others)));
  for (Room& room : others) push_part(std::move(room.problem), static_cast<int>(room.upper_bound));
}

void Refutation::push_part(Subproblem problem, int most, FloorPlan rooms) {
  Branch goal = all_open(std::move(problem));
  goal.opening_steps.part(goal.problem, most);
  push(std::move(goal), most + 1, std::move(rooms));
}

void Refutation::push(Branch branch, int needed, FloorPlan rooms) {
  bytes_ += branch.problem.bytes();
  stack_.push_back({std::move(branch), needed, std::move(rooms)});
}

}  // namespace sightline::lizards
