#include "core/lizards/search/counting/counter.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <utility>

#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/bounds/tightening.hpp"
#include "core/lizards/search/counting/tuning.hpp"

namespace sightline::lizards {
namespace {

using namespace tuning::counting;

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
  if (prover_.emplace(segments, wanted_, memory_limit_bytes / kProverShare).refuted()) {
    answer_ = BigCount(0);
    return;
  }
  out_of_memory_ = Subproblem::bytes_for(*segments) > memory_limit_bytes / kPartsShare;
  if (out_of_memory_) return;
  const Subproblem whole = Subproblem::of(*segments);
  parts_ = whole.parts(OpenVertices(whole.size(), 1));
  std::ranges::reverse(parts_);
  // The bound of a lone part can only show that the count is 0, and a lizard a row nearly always
  // fits.
  const bool tighten = (parts_.size() > 1 || std::cmp_greater(lizards, nursery.rows())) &&
                       whole.size() <= kMostCellsToTighten;
  for (const Subproblem& part : parts_) {
    total_room_ += room_.emplace_back(room_in(part, tighten));
  }
  begin_part();
}

/// Two lizards clash on one segment at most, so up to two can be counted on a nursery of any size.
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
  out_of_memory_ = BitBoard::bytes_for(parts_.back()) > memory_limit_bytes_ / kBitBoardShare;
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

std::vector<Job> Counter::fork_jobs(std::size_t threads) {
  if (prover_ && prover_owed_ > 0) {
    // A count of 0 may be proved long before it is counted.
    Budget budget(std::exchange(prover_owed_, 0));
    prover_->advance(budget);
    prover_owed_ = budget.left();
    if (prover_->refuted()) answer_ = BigCount(0);
    if (prover_->finished()) prover_.reset();
  }
  if (finished() || !board_) return {};
  const std::size_t wanted_workers = board_->size() < kFewestCellsToShare ? 1 : threads;
  while (workers_.size() < wanted_workers) {
    workers_.push_back({CachedBacktracking(*board_, memory_limit_bytes_ / kCacheShare / threads),
                        std::nullopt, Polynomial(most_ + 1)});
    if (sweeps(most_)) workers_.back().sweep.emplace(parts_.back(), *board_);
  }
  std::vector<Job> jobs;
  for (Worker& worker : workers_) {
    if (worker.lizards == 0 && next_task_ >= task_count()) continue;
    jobs.emplace_back([this, &worker](Budget& budget) { return work_on(worker, budget); });
  }
  return jobs;
}

bool Counter::work_on(Worker& worker, Budget& budget) {
  const auto advance = [&](auto& search) {
    if (!search.advance(budget)) return;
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

/// A task is a number of lizards and an opening.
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
  // Parts are in order of size, so its copies are among the next.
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
