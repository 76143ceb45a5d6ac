#include "core/lizards/optimise/breakout.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/lizards/bounds/subproblem.hpp"

namespace sightline::lizards {
namespace {

using work::Status;

/// A run ends once the mean weight that clashes have added to a segment is over this percentage of
/// `max_price`, the largest penalty that a cell can have of its own.
constexpr int kMeanWeightPercent = 70;
/// The work charged for a step, in the units of `Budget`, besides that for the cells it touches.
constexpr int kBreakoutStepWork = 70;

/// Added to the cost of a cell that has a lizard, to mark it and keep others off it. The rest of a
/// cell's cost, its own penalty and the weights of its four segments, always stays under this.
constexpr std::int16_t kTaken = 1 << 14;
/// A run ends when a segment's weight reaches this, so that no empty cell costs as much as
/// `kTaken`.
constexpr std::int16_t kHeaviestLine = (kTaken - kUnit - 1) / kDirections;
/// The cell of least cost is sought in blocks of this many cells, with vector instructions.
constexpr std::size_t kBlock = 64;

}  // namespace

Breakout::Breakout(Subproblem problem, std::vector<Square> start, int max_price, std::uint64_t seed)
    : problem_(std::move(problem)),
      random_(seed),
      prices_(prices_of(problem_)),
      lines_(problem_.line_count),
      most_mean_weight_(max_price * kMeanWeightPercent / 100),
      best_(std::move(start)) {
  assert(max_price <= kUnit);
  for (Cost& price : prices_) price = static_cast<Cost>(price * max_price / kUnit);
  costs_ = prices_;
  costs_.resize(((costs_.size() / kBlock) + 1) * kBlock, INT16_MAX);
  for (const Square cell : best_) place(problem_.vertex_at(cell));
  place(cheapest_cell());
}

Status Breakout::advance(Budget& budget) {
  while (!clashing_.empty()) {
    if (worn_out_) return Status::Unknown;
    if (budget.spent()) return Status::Running;
    step(budget);
  }
  best_.clear();
  for (Vertex vertex = 0; vertex < problem_.size(); ++vertex) {
    if (costs_[vertex] >= kTaken) best_.push_back(problem_.vertices[vertex].cell);
  }
  budget.spend(problem_.size());
  place(cheapest_cell());
  return Status::Solved;
}

void Breakout::step(Budget& budget) {
  const auto choices = static_cast<std::uint32_t>(clashing_.size());
  const Vertex from = costliest_lizard_on(clashing_[random_.below(choices)]);
  lift(from);
  place(cheapest_cell());
  // The old cell is freed only after the move, or the lizard might go straight back to it.
  costs_[from] -= kTaken;
  for (const std::uint32_t line : clashing_) {
    charge(line, 1);
    worn_out_ |= ++lines_[line].weight == kHeaviestLine;
  }
  total_weight_ += std::ssize(clashing_);
  worn_out_ |= total_weight_ > std::ssize(lines_) * most_mean_weight_;
  const std::int64_t cells_charged = problem_.degree(from) * (4 + std::ssize(clashing_)) / 4;
  budget.spend(kBreakoutStepWork + (problem_.size() / 32) + (cells_charged / 2));
}

Vertex Breakout::costliest_lizard_on(std::uint32_t line) const {
  std::pair<int, Vertex> costliest{-1, 0};
  for (const Vertex vertex : problem_.members_of(line)) {
    if (costs_[vertex] < kTaken || vertex == newest_) continue;
    int cost = prices_[vertex];
    for (const std::uint32_t own : problem_.vertices[vertex].lines) {
      if (problem_.is_line(own) && lines_[own].lizards > 1) cost += lines_[own].weight;
    }
    costliest = std::max(costliest, {cost, vertex});
  }
  return costliest.second;
}

Vertex Breakout::cheapest_cell() const {
  Cost least = INT16_MAX;
  const Cost* where = costs_.data();
  for (const Cost* block = where; block != costs_.data() + costs_.size(); block += kBlock) {
    Cost here = INT16_MAX;
    for (std::size_t at = 0; at < kBlock; ++at) here = std::min(here, block[at]);
    if (here < least) where = block;
    least = std::min(least, here);
  }
  return static_cast<Vertex>(std::find(where, where + kBlock, least) - costs_.data());
}

void Breakout::place(Vertex vertex) {
  assert(costs_[vertex] < kTaken);
  costs_[vertex] += kTaken;
  newest_ = vertex;
  for (const std::uint32_t line : problem_.vertices[vertex].lines) {
    if (!problem_.is_line(line)) continue;
    const int lizards = ++lines_[line].lizards;
    if (lizards == 1) charge(line, lines_[line].weight);
    if (lizards == 2) clashing_.push_back(line);
  }
}

/// Takes the lizard out of its lines. Its cell keeps `kTaken` in its cost, which the caller
/// removes.
void Breakout::lift(Vertex vertex) {
  for (const std::uint32_t line : problem_.vertices[vertex].lines) {
    if (!problem_.is_line(line)) continue;
    const int lizards = --lines_[line].lizards;
    if (lizards == 0) charge(line, -lines_[line].weight);
    if (lizards == 1) std::erase(clashing_, line);
  }
}

void Breakout::charge(std::uint32_t line, int weight) {
  for (const Vertex vertex : problem_.members_of(line)) {
    costs_[vertex] = static_cast<Cost>(costs_[vertex] + weight);
  }
}

}  // namespace sightline::lizards
