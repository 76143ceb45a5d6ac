#include "core/lizards/optimise/upper_bound_search.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

using work::Status;

/// A part with more vertices than this keeps its starting dual weights, since one round of
/// improving them would take too long.
constexpr std::uint32_t kMostVerticesToTighten = 20'000;
/// A part with more vertices than this is not branched on, since the tree would never end.
constexpr std::uint32_t kMostVerticesToBranch = 5'000;
/// A part with fewer vertices than this is not divided into rooms, since branching settles it as
/// soon.
constexpr std::uint32_t kLeastVerticesForRooms = 150;
/// A room with up to this many vertices has its exact maximum found, within one step.
constexpr std::uint32_t kMostVerticesOfSmallRoom = 64;
/// Branch and bound is first tried on a part for this many nodes. If that does not settle the part,
/// blossom cuts are added before the full search.
constexpr std::uint64_t kNodesBeforeBlossoms = 150;

void bound_exactly(Room& room, Budget& budget) {
  for (; room.upper_bound > 1; --room.upper_bound) {
    BranchAndBound question(room.problem, static_cast<int>(room.upper_bound));
    while (question.status() == Status::Running) question.step(budget);
    if (question.status() == Status::Solved) return;
  }
}

}  // namespace

UpperBoundSearch::UpperBoundSearch(const Subproblem& whole, Aim aim,
                                   std::uint64_t memory_limit_bytes, Budget& budget,
                                   const FirstCopies* copies)
    : aim_(aim), memory_limit_bytes_(memory_limit_bytes) {
  budget.spend(10 * std::ssize(whole.members));
  OpenVertices open(whole.size(), 1);
  close_dominated(whole, open, budget, &dominations_);
  for (Subproblem& problem : whole.parts(open)) {
    auto bound = static_cast<std::uint32_t>(problem.bound() / kUnit);
    // A written proof justifies a part's bound by its dual weights, so it may not use counting.
    if (aim == Aim::Maximum) bound = std::min(bound, problem.room_by_counting());
    std::vector<Square> any_one{problem.vertices.front().cell};
    const std::uint32_t times = copies == nullptr ? 1 : copies->part_at(any_one.front()).copies();
    parts_.push_back({std::move(problem), bound, std::move(any_one), times});
    upper_bound_ += times * bound;
    lower_bound_ += times;
  }
  for (std::uint32_t index = 0; index < parts_.size(); ++index) {
    bytes_of_parts_ += parts_[index].problem.bytes();
    for (const auto& vertex : parts_[index].problem.vertices)
      part_of_.emplace_back(vertex.cell, index);
  }
  std::ranges::sort(part_of_);
  find_part_to_work_on();
}

bool UpperBoundSearch::can_work_on(const Part& part) const {
  if (part.settled() || Relaxation::bytes_for(part.problem) > memory_limit_bytes_) return false;
  if (pass_ == Pass::SmallerParts) return &part != &parts_.back();
  return part.problem.size() <=
         (pass_ == Pass::RoughRoots ? kMostVerticesToTighten : kMostVerticesToBranch);
}

/// Moves `current_` on to the first part that can be worked on, going into the later passes if this
/// pass has none left, and sets the stage to start it at.
void UpperBoundSearch::find_part_to_work_on() {
  const Pass last_pass = aim_ == Aim::Proof ? Pass::SmallerParts : Pass::Thorough;
  for (;;) {
    while (!finished() && !can_work_on(parts_[current_])) ++current_;
    if (!finished() || pass_ == last_pass) break;
    pass_ = pass_ == Pass::RoughRoots ? Pass::Thorough : Pass::SmallerParts;
    current_ = 0;
  }
  switch (pass_) {
    case Pass::RoughRoots: stage_ = Stage::Root; break;
    case Pass::Thorough: stage_ = Stage::Rooms; break;
    case Pass::SmallerParts: stage_ = Stage::Search; break;
  }
}

void UpperBoundSearch::next_part() {
  end_search();
  stolen_ = 0;
  tightening_.reset();
  trial_nodes_ = 0;
  planner_.reset();
  plan_.clear();
  room_ = 0;
  ++current_;
  find_part_to_work_on();
}

void UpperBoundSearch::step(Budget& budget) {
  if (!plan_.empty()) return tighten_room(budget);
  switch (stage_) {
    case Stage::Root:
    case Stage::Blossoms: return tighten_root(budget);
    case Stage::Rooms: return plan_rooms(budget);
    case Stage::Crossings: return choose_crossings(budget);
    case Stage::Search: return branch(budget);
    case Stage::Trial:
      if (may_branch() && ++trial_nodes_ <= kNodesBeforeBlossoms) return branch(budget);
      end_search();
      stage_ = planner_ && !planner_->finished() ? Stage::Crossings : Stage::Blossoms;
  }
}

void UpperBoundSearch::tighten_root(Budget& budget) {
  Part& part = parts_[current_];
  if (!tightening_) {
    const bool will_branch = may_branch() && part.problem.size() <= kMostVerticesToBranch;
    const Cuts first_cuts = will_branch ? Cuts::FirstCliques : Cuts::Cliques;
    tightening_.emplace(stage_ == Stage::Root ? first_cuts : Cuts::CliquesAndBlossoms);
  }
  lower(part, tightening_->step(part.problem, budget));
  if (!tightening_->stalled() && !part.settled()) return;
  if (part.settled() || stage_ == Stage::Root || !may_branch()) return next_part();
  stage_ = Stage::Search;
}

void UpperBoundSearch::plan_rooms(Budget& budget) {
  const Subproblem& problem = parts_[current_].problem;
  if (problem.size() >= kLeastVerticesForRooms) planner_ = FloorPlanner::of(problem, budget);
  if (planner_) plan_ = planner_->plan(problem, budget);
  stage_ = Stage::Trial;
}

void UpperBoundSearch::choose_crossings(Budget& budget) {
  planner_->step(budget);
  if (!planner_->finished()) return;
  plan_ = planner_->plan(parts_[current_].problem, budget);
  stage_ = Stage::Blossoms;
}

void UpperBoundSearch::tighten_room(Budget& budget) {
  Part& part = parts_[current_];
  Room& room = plan_[room_];
  if (!tightening_) tightening_.emplace();
  room.upper_bound = std::min(room.upper_bound, tightening_->step(room.problem, budget));
  if (!tightening_->stalled() && room.upper_bound > 1) return;
  tightening_.reset();
  if (room.problem.size() <= kMostVerticesOfSmallRoom) bound_exactly(room, budget);
  if (++room_ < plan_.size()) return;
  if (bound_of_rooms(plan_) < part.upper_bound) {
    lower(part, bound_of_rooms(plan_));
    part.rooms = std::move(plan_);
  }
  plan_.clear();
  room_ = 0;
  if (part.settled()) next_part();
}

void UpperBoundSearch::branch(Budget& budget) {
  Part& part = parts_[current_];
  if (!search_) search_.emplace(part.problem, static_cast<int>(part.upper_bound));
  search_->step(budget);
  const std::uint64_t bytes = search_->bytes();
  peak_bytes_of_work_ = std::max(peak_bytes_of_work_, bytes + Relaxation::bytes_for(part.problem));
  if (search_->status() == Status::Solved) keep(part, search_->lizards());
  if (search_->status() == Status::Impossible) end_search();
  if (search_ && bytes > memory_limit_bytes_) return next_part();
  conclude_if_answered();
}

/// Lowers the current part's bound by one if this search and every stolen branch have ended without
/// a placement. Goes on to the next part if this one is then settled.
void UpperBoundSearch::conclude_if_answered() {
  Part& part = parts_[current_];
  if (!search_ && stolen_ == 0) lower(part, part.upper_bound - 1);
  if (part.settled()) next_part();
}

std::optional<BranchAndBound> UpperBoundSearch::steal() {
  if (!has_branch_to_steal()) return std::nullopt;
  ++stolen_;
  return search_->split_off();
}

void UpperBoundSearch::branches_refuted(std::uint32_t count) {
  assert(count > 0 && count <= stolen_);
  stolen_ -= count;
  conclude_if_answered();
}

void UpperBoundSearch::offer(std::span<const Square> lizards) {
  std::vector<std::vector<Square>> by_part(parts_.size());
  for (const Square cell : lizards) {
    const auto found = std::ranges::lower_bound(part_of_, std::pair(cell, std::uint32_t{0}));
    if (found != part_of_.end() && found->first == cell) by_part[found->second].push_back(cell);
  }
  for (std::size_t index = 0; index < parts_.size(); ++index)
    keep(parts_[index], std::move(by_part[index]));
  if (!finished() && parts_[current_].settled()) next_part();
}

void UpperBoundSearch::lower(Part& part, std::uint32_t upper_bound) {
  if (upper_bound >= part.upper_bound) return;
  upper_bound_ -= part.copies * (part.upper_bound - upper_bound);
  part.upper_bound = upper_bound;
  assert(part.incumbent.size() <= part.upper_bound && "a placement refutes the bound");
}

void UpperBoundSearch::keep(Part& part, std::vector<Square> lizards) {
  if (lizards.size() <= part.incumbent.size()) return;
  lower_bound_ += part.copies * static_cast<std::uint32_t>(lizards.size() - part.incumbent.size());
  part.incumbent = std::move(lizards);
  assert(part.incumbent.size() <= part.upper_bound && "a placement refutes the bound");
}

void UpperBoundSearch::end_search() {
  nodes_ = nodes();
  search_.reset();
}

}  // namespace sightline::lizards
