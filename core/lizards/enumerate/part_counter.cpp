#include "core/lizards/enumerate/part_counter.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sightline::lizards {
namespace {

/// A part with fewer cells than this gets one thread. It is counted before a second would start.
constexpr std::uint32_t kFewestCellsToShare = 40;
/// The row sweep, which takes the rows in a fixed order, beats exact cover only on nearly bare
/// ground: where the part's cells are at least this percentage of its row segments times its column
/// segments.
constexpr std::uint64_t kPercentOpenToSweep = 90;
/// Each thread's exact cover may take the memory of the caches divided by this.
constexpr std::uint64_t kCoverMemoryDivisor = 16;

}  // namespace

void PartCounter::CoverCount::start(const OpenVertices& open, std::uint32_t lizards) {
  cover_.start(open, lizards);
  placements_ = 0;
}

work::Status PartCounter::CoverCount::advance(Budget& budget) {
  for (; !budget.spent(); ++nodes_) {
    budget.spend(cover_.work_of_node());
    const ExactCover::Node node = cover_.try_next();
    if (node == ExactCover::Node::None) return work::Status::Solved;
    placements_ += std::uint64_t{node == ExactCover::Node::Placement};
  }
  return work::Status::Running;
}

PartCounter::PartCounter(const Subproblem& part, std::uint32_t fewest, std::uint32_t most,
                         std::uint64_t cache_bytes)
    : part_(&part),
      board_(part),
      most_(std::min(most, board_.segments())),
      fewest_(std::min(fewest, most_ + 1)),
      cache_bytes_(cache_bytes),
      filling_(choose_filling()),
      openings_(part, board_, most_,
                filling_ == Filling::Covered && fewest_ == most_ ? Openings::Order::FewestChoices
                                                                 : Openings::Order::OfBoard) {}

PartCounter::Filling PartCounter::choose_filling() const {
  if (most_ < board_.segments() || !board_.is_open_ground()) return Filling::Cached;
  const bool can_cover = ExactCover::suits(*part_, most_, cache_bytes_ / kCoverMemoryDivisor);
  if (!RowSweep::fits(*part_, board_)) return can_cover ? Filling::Covered : Filling::Cached;
  const std::uint64_t crossings =
      std::uint64_t{part_->count_segments(kRow)} * part_->count_segments(kColumn);
  const bool is_dense = std::uint64_t{100} * part_->size() >= kPercentOpenToSweep * crossings;
  return can_cover && !is_dense ? Filling::Covered : Filling::Swept;
}

std::vector<work::ThreadJob> PartCounter::fork_jobs(std::size_t threads) {
  const std::size_t wanted_workers = board_.size() < kFewestCellsToShare ? 1 : threads;
  while (workers_.size() < wanted_workers) {
    workers_.emplace_back(board_, cache_bytes_ / threads, most_);
    if (filling_ == Filling::Swept) workers_.back().sweep.emplace(*part_, board_);
    if (filling_ == Filling::Covered) workers_.back().cover.emplace(*part_, most_);
  }
  std::vector<work::ThreadJob> jobs;
  for (Worker& worker : workers_) {
    if (worker.lizards == 0 && next_task_ >= task_count()) continue;
    jobs.emplace_back([this, &worker](Budget& budget) { return work_on(worker, budget); });
  }
  return jobs;
}

template <typename Use>
void PartCounter::with_search(Worker& worker, Use use) const {
  if (worker.lizards == most_ && worker.sweep) return use(*worker.sweep);
  if (worker.lizards == most_ && worker.cover) return use(*worker.cover);
  use(worker.search);
}

bool PartCounter::work_on(Worker& worker, Budget& budget) {
  while (!budget.spent()) {
    if (worker.lizards == 0) {
      const std::uint64_t task = next_task_++;
      if (task >= task_count()) return false;
      budget.spend(10 + board_.size());
      start_task(worker, task);
      continue;
    }
    with_search(worker, [&](auto& search) {
      if (search.advance(budget) == work::Status::Running) return;
      worker.counts[std::exchange(worker.lizards, 0)] += search.result() * worker.images;
    });
  }
  return true;
}

/// Starts `worker` on one task. `task` stands for a number of lizards and an `Opening`, which fixes
/// where the first of them stand.
void PartCounter::start_task(Worker& worker, std::uint64_t task) const {
  const std::vector<Opening>& openings = openings_.all();
  const Opening& opening = openings[task % openings.size()];
  const auto lizards = fewest_ + static_cast<std::uint32_t>(task / openings.size());
  const auto placed = static_cast<std::uint32_t>(opening.lizards.size());
  if (placed == lizards) worker.counts[lizards] += opening.images;
  if (placed >= lizards) return;
  worker.lizards = lizards;
  worker.images = opening.images;
  with_search(worker,
              [&](auto& search) { search.start(openings_.open_after(opening), lizards - placed); });
}

bool PartCounter::finished() const {
  return next_task_ >= task_count() &&
         std::ranges::all_of(workers_, [](const Worker& worker) { return worker.lizards == 0; });
}

Polynomial PartCounter::counts() const {
  assert(finished());
  Polynomial counts(most_ + 1);
  counts[0] = BigCount(1);
  for (const Worker& worker : workers_) {
    for (std::size_t lizards = 1; lizards <= most_; ++lizards)
      counts[lizards] += worker.counts[lizards];
  }
  return counts;
}

std::uint64_t PartCounter::nodes() const {
  std::uint64_t nodes = 0;
  for (const Worker& worker : workers_) {
    nodes += worker.search.nodes() + (worker.sweep ? worker.sweep->nodes() : 0) +
             (worker.cover ? worker.cover->nodes() : 0);
  }
  return nodes;
}

}  // namespace sightline::lizards
