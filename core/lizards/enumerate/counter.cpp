#include "core/lizards/enumerate/counter.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <utility>

#include "core/lizards/bounds/tightening.hpp"
#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {
namespace {

/// The upper bounds of the connected components are improved with cuts only on a nursery with up to
/// this many open cells. That step cannot pause, and at this size it is quick.
constexpr std::uint32_t kMostCellsToTighten = 3'000;
/// A part with fewer cells than this gets one thread. It is counted before a second would start.
constexpr std::uint32_t kFewestCellsToShare = 40;
/// A connected component that has been counted is compared with up to this many others. Any that
/// has the same shape reuses its counts.
constexpr std::size_t kPartsToCompare = 16;
/// Counting gets this many times the work of the prover, which may show early that the count is 0.
constexpr std::int64_t kWorkRatioToProver = 8;

/// The prover gets the memory limit divided by this.
constexpr std::uint64_t kProverMemoryDivisor = 8;
/// The list of parts gets the memory limit divided by this.
constexpr std::uint64_t kPartsMemoryDivisor = 4;
/// The bit board of the current part gets the memory limit divided by this.
constexpr std::uint64_t kBitBoardMemoryDivisor = 12;
/// The caches of all threads together get the memory limit divided by this.
constexpr std::uint64_t kCacheMemoryDivisor = 2;

using work::Status;

std::uint64_t pairs_of(std::uint64_t things) {
  return things * (things - 1) / 2;
}

std::uint32_t room_in(Subproblem part, bool tighten) {
  auto room = static_cast<std::uint32_t>(part.bound() / kUnit);
  if (room == 1 || !tighten) return room;
  Budget unmetered(0);
  for (Tightening tightening; !tightening.stalled();) {
    room = std::min(room, tightening.step(part, unmetered));
  }
  return room;
}

}  // namespace

Counter::Counter(const Nursery& nursery, std::uint32_t lizards, std::uint64_t memory_limit_bytes)
    : memory_limit_bytes_(memory_limit_bytes),
      out_of_memory_(bytes_to_search(nursery, false) > memory_limit_bytes) {
  if (out_of_memory_) return;
  const auto segments = std::make_shared<const Segments>(nursery);
  if (conflict_among_givens(nursery, lizards)) {
    answer_ = BigCount(0);
    return;
  }
  wanted_ = lizards - segments->given_lizards();
  if (count_directly(*segments)) return;
  if (prover_.emplace(segments, wanted_, memory_limit_bytes / kProverMemoryDivisor).status() ==
      Status::Impossible) {
    answer_ = BigCount(0);
    return;
  }
  out_of_memory_ = Subproblem::bytes_for(*segments) > memory_limit_bytes / kPartsMemoryDivisor;
  if (out_of_memory_) return;
  const Subproblem whole = Subproblem::of(*segments);
  parts_ = whole.parts(OpenVertices(whole.size(), 1));
  std::ranges::reverse(parts_);
  // With one part, a tighter bound could only show that the count is 0. That is unlikely unless
  // more lizards are asked for than there are rows.
  const bool tighten = (parts_.size() > 1 || std::cmp_greater(lizards, nursery.rows())) &&
                       whole.size() <= kMostCellsToTighten;
  for (const Subproblem& part : parts_) {
    total_room_ += room_.emplace_back(room_in(part, tighten));
  }
  begin_part();
}

/// Sets the answer by a formula and returns true, if at most two lizards are to be added. Two cells
/// share one segment at most, so the safe pairs are all pairs less those within each segment.
bool Counter::count_directly(const Segments& segments) {
  if (wanted_ > 2) return false;
  const StartingCells cells(segments);
  std::uint64_t ways = wanted_ == 0 ? 1 : cells->totals().cells;
  if (wanted_ == 2) {
    ways = pairs_of(ways);
    for (Segment line = 0; line < segments.size(); ++line) ways -= pairs_of(cells->in(line));
  }
  answer_ = BigCount(ways);
  return true;
}

void Counter::begin_part() {
  if (parts_.empty() || total_room_ < wanted_) {
    answer_ = wanted_ < product_.size() ? product_[wanted_] : BigCount(0);
    return;
  }
  out_of_memory_ =
      BitBoard::bytes_for(parts_.back()) > memory_limit_bytes_ / kBitBoardMemoryDivisor;
  if (out_of_memory_) return;
  const Subproblem& part = parts_.back();
  const BitBoard& board = board_.emplace(part);
  const std::uint64_t elsewhere = total_room_ - room_.back();
  fewest_ = elsewhere >= wanted_ ? 1 : wanted_ - static_cast<std::uint32_t>(elsewhere);
  most_ = std::min({room_.back(), wanted_, board.segments()});
  if (most_ < fewest_) {
    answer_ = BigCount(0);
    return;
  }
  openings_.emplace(part, board, most_);
  swept_lizards_ = board.is_open_ground() && RowSweep::fits(part, board) ? board.segments() : 0;
  next_task_ = 0;
}

Status Counter::status() const {
  if (answer_) return Status::Solved;
  return out_of_memory_ ? Status::Unknown : Status::Running;
}

Status Counter::advance(Budget& budget) {
  while (!finished() && !budget.spent()) {
    const std::int64_t before = budget.used();
    for (const work::ThreadJob& job : fork_jobs(1)) job(budget);
    join_jobs(budget.used() - before);
  }
  return status();
}

std::vector<work::ThreadJob> Counter::fork_jobs(std::size_t threads) {
  if (prover_ && prover_owed_ > 0) {
    // A count of 0 may be proved long before it is counted.
    Budget budget(std::exchange(prover_owed_, 0));
    const Status proved = prover_->advance(budget);
    prover_owed_ = budget.left();
    if (proved == Status::Impossible) answer_ = BigCount(0);
    if (proved != Status::Running) prover_.reset();
  }
  if (finished() || !board_) return {};
  const std::size_t wanted_workers = board_->size() < kFewestCellsToShare ? 1 : threads;
  while (workers_.size() < wanted_workers) {
    workers_.push_back(
        {CachedBacktracking(*board_, memory_limit_bytes_ / kCacheMemoryDivisor / threads),
         std::nullopt, Polynomial(most_ + 1)});
    if (sweeps(most_)) workers_.back().sweep.emplace(parts_.back(), *board_);
  }
  std::vector<work::ThreadJob> jobs;
  for (Worker& worker : workers_) {
    if (worker.lizards == 0 && next_task_ >= task_count()) continue;
    jobs.emplace_back([this, &worker](Budget& budget) { return work_on(worker, budget); });
  }
  return jobs;
}

bool Counter::work_on(Worker& worker, Budget& budget) {
  const auto advance = [&](auto& search) {
    if (search.advance(budget) == Status::Running) return;
    worker.counts[std::exchange(worker.lizards, 0)] += search.result() * worker.images;
  };
  while (!budget.spent()) {
    if (worker.lizards == 0) {
      const std::uint64_t task = next_task_++;
      if (task >= task_count()) return false;
      budget.spend(10 + board_->size());
      start_task(worker, task);
    } else if (sweeps(worker.lizards)) {
      advance(*worker.sweep);
    } else {
      advance(worker.search);
    }
  }
  return true;
}

/// Starts `worker` on one task. `task` stands for a number of lizards and an `Opening`, which fixes
/// where the first of them stand.
void Counter::start_task(Worker& worker, std::uint64_t task) const {
  const std::vector<Opening>& openings = openings_->all();
  const Opening& opening = openings[task % openings.size()];
  const auto lizards = fewest_ + static_cast<std::uint32_t>(task / openings.size());
  const auto placed = static_cast<std::uint32_t>(opening.lizards.size());
  if (placed == lizards) worker.counts[lizards] += opening.images;
  if (placed >= lizards) return;
  worker.lizards = lizards;
  worker.images = opening.images;
  if (sweeps(lizards)) {
    worker.sweep->start(openings_->open_after(opening), lizards - placed);
  } else {
    worker.search.start(openings_->open_after(opening), lizards - placed);
  }
}

void Counter::join_jobs(std::int64_t work) {
  prover_owed_ += work / kWorkRatioToProver;
  const bool busy =
      std::ranges::any_of(workers_, [](const Worker& worker) { return worker.lizards > 0; });
  if (finished() || busy || next_task_ < task_count()) return;
  end_part();
  begin_part();
}

void Counter::end_part() {
  assert(next_task_ >= task_count());
  Polynomial counts(most_ + 1);
  counts[0] = BigCount(1);
  for (const Worker& worker : workers_) {
    for (std::size_t lizards = 1; lizards <= most_; ++lizards)
      counts[lizards] += worker.counts[lizards];
  }
  nodes_ = nodes();
  workers_.clear();
  const Subproblem counted = std::move(parts_.back());
  parts_.pop_back();
  room_.pop_back();
  multiply(counts);
  // The parts are in order of size, so any with the same shape as `counted` are near the back.
  const std::size_t last = parts_.size() - std::min(parts_.size(), kPartsToCompare);
  for (std::size_t index = parts_.size(); index-- > last;) {
    if (!are_congruent(counted, parts_[index])) continue;
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(index));
    room_.erase(room_.begin() + static_cast<std::ptrdiff_t>(index));
    multiply(counts);
  }
}

void Counter::multiply(const Polynomial& counts) {
  Polynomial product(std::min<std::size_t>(product_.size() + most_, std::size_t{wanted_} + 1));
  for (std::size_t before = 0; before < product_.size(); ++before) {
    for (std::size_t here = 0; here <= most_ && before + here < product.size(); ++here) {
      if (product_[before].is_zero() || counts[here].is_zero()) continue;
      product[before + here] += product_[before] * counts[here];
    }
  }
  product_ = std::move(product);
}

std::uint64_t Counter::nodes() const {
  std::uint64_t nodes = nodes_;
  for (const Worker& worker : workers_) {
    nodes += worker.search.nodes() + (worker.sweep ? worker.sweep->nodes() : 0);
  }
  return nodes;
}

}  // namespace sightline::lizards
