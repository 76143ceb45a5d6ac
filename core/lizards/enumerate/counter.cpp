#include "core/lizards/enumerate/counter.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "core/lizards/bounds/tightening.hpp"
#include "core/lizards/enumerate/symmetry.hpp"
#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {
namespace {

/// Up to this many lizards to add are counted by a formula.
constexpr std::uint32_t kMostLizardsByFormula = 2;
/// The upper bounds of the connected components are improved with cuts only on a nursery with up to
/// this many open cells. That step cannot pause, and at this size it is quick.
constexpr std::uint32_t kMostCellsToTighten = 3'000;
/// Equal parts are sought only if no part has more cells than this.
constexpr std::uint32_t kMostCellsOfCountedPart = 100'000;
/// A nursery with equal parts has the prover's help if it has at most this many open cells.
constexpr std::uint32_t kMostCellsToProveWithCopies = 20'000;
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
/// The caches of all threads together, and later the product of the counts, get the memory limit
/// divided by this.
constexpr std::uint64_t kCacheMemoryDivisor = 2;

using work::Status;

std::uint64_t pairs_of(std::uint64_t things) {
  return things * (things - 1) / 2;
}

/// Two cells share one segment at most, so the safe pairs are all pairs less those within each
/// segment.
BigCount count_by_formula(const Segments& segments, std::uint32_t lizards) {
  const StartingCells cells(segments);
  std::uint64_t ways = lizards == 0 ? 1 : cells->totals().cells;
  if (lizards == 2) {
    ways = pairs_of(ways);
    for (Segment line = 0; line < segments.size(); ++line) ways -= pairs_of(cells->in(line));
  }
  return ways;
}

/// An upper bound on the lizards in `part`.
std::uint32_t room_in(Subproblem part, bool tighten) {
  std::uint32_t room = part.room_by_counting();
  if (room == 1 || !tighten) return room;
  Budget unmetered(0);
  for (Tightening tightening; !tightening.stalled();) {
    room = std::min(room, tightening.step(part, unmetered));
  }
  return room;
}

}  // namespace

Counter::Counter(const Nursery& nursery, std::uint32_t lizards, std::uint64_t memory_limit_bytes)
    : memory_limit_bytes_(memory_limit_bytes) {
  if (conflict_among_givens(nursery, lizards)) {
    answer_ = BigCount(0);
    return;
  }
  const Reduction reduction(nursery);
  wanted_ = lizards - reduction.given_lizards();
  out_of_memory_ = reduction.bytes_to_search() > memory_limit_bytes;
  if (out_of_memory_) return;
  const bool is_crowded = std::cmp_greater(lizards, nursery.rows());
  const std::uint64_t parts_bytes = memory_limit_bytes / kPartsMemoryDivisor;
  auto parts = wanted_ > kMostLizardsByFormula
                   ? reduction.parts(kMostCellsOfCountedPart, parts_bytes)
                   : std::nullopt;
  const bool has_copies = parts && parts->count() > parts->all().size();
  SharedSegments segments;
  // The prover takes every copy by itself, so it is left out if that would be most of the work.
  if (!has_copies || reduction.open_cells() <= kMostCellsToProveWithCopies) {
    segments = reduction.segments();
    if (wanted_ <= kMostLizardsByFormula) {
      answer_ = count_by_formula(*segments, wanted_);
    } else if (prover_.emplace(segments, wanted_, memory_limit_bytes / kProverMemoryDivisor)
                   .status() == Status::Impossible) {
      answer_ = BigCount(0);
    }
    if (answer_) return;
  }
  std::optional<FirstCopies> first_copies;
  if (has_copies) segments = first_copies.emplace(std::move(*parts)).segments();
  list_parts(*segments, first_copies ? &*first_copies : nullptr, is_crowded);
}

/// `is_crowded` says whether more lizards are asked for than there are rows.
void Counter::list_parts(const Segments& segments, const FirstCopies* first_copies,
                         bool is_crowded) {
  out_of_memory_ = Subproblem::bytes_for(segments) > memory_limit_bytes_ / kPartsMemoryDivisor;
  if (out_of_memory_) return;
  const Subproblem whole = Subproblem::of(segments);
  std::vector<Subproblem> problems = whole.parts(OpenVertices(whole.size(), 1));
  // With one part, a tighter bound could only show that the count is 0, which is unlikely unless
  // the nursery is crowded.
  const bool tighten = (problems.size() > 1 || is_crowded) && whole.size() <= kMostCellsToTighten;
  for (Subproblem& problem : problems) {
    const Square cell = problem.vertices.front().cell;
    const std::uint32_t copies = first_copies == nullptr ? 1 : first_copies->part_at(cell).copies();
    const std::uint32_t room = room_in(problem, tighten);
    total_room_ += std::uint64_t{copies} * room;
    parts_.push_back({std::move(problem), copies, room});
  }
  std::ranges::reverse(parts_);
  begin_part();
}

void Counter::begin_part() {
  if (total_room_ < wanted_) {
    answer_ = BigCount(0);
    return;
  }
  if (parts_.empty()) {
    product_.emplace(std::move(counted_), wanted_, memory_limit_bytes_ / kCacheMemoryDivisor);
    return;
  }
  const auto& [problem, copies, room] = parts_.back();
  out_of_memory_ = BitBoard::bytes_for(problem) > memory_limit_bytes_ / kBitBoardMemoryDivisor;
  if (out_of_memory_) return;
  const std::uint64_t elsewhere = total_room_ - room;
  const std::uint32_t fewest =
      elsewhere >= wanted_ ? 1 : wanted_ - static_cast<std::uint32_t>(elsewhere);
  current_.emplace(problem, fewest, std::min(room, wanted_),
                   memory_limit_bytes_ / kCacheMemoryDivisor);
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
  if (finished()) return {};
  if (current_) return current_->fork_jobs(threads);
  return {[this](Budget& budget) { return product_->advance(budget) == Status::Running; }};
}

void Counter::join_jobs(std::int64_t work) {
  prover_owed_ += work / kWorkRatioToProver;
  if (product_ && product_->status() == Status::Solved) answer_ = product_->result();
  if (product_ && product_->status() == Status::Unknown) out_of_memory_ = true;
  if (finished() || !current_ || !current_->finished()) return;
  end_part();
  begin_part();
}

void Counter::end_part() {
  Polynomial counts = current_->counts();
  nodes_ = nodes();
  current_.reset();
  Uncounted part = std::move(parts_.back());
  parts_.pop_back();
  // The parts are in order of size, so any that are `part` turned or reflected are near the back.
  const std::size_t last = parts_.size() - std::min(parts_.size(), kPartsToCompare);
  for (std::size_t index = parts_.size(); index-- > last;) {
    if (!are_congruent(part.problem, parts_[index].problem)) continue;
    part.copies += parts_[index].copies;
    parts_.erase(parts_.begin() + static_cast<std::ptrdiff_t>(index));
  }
  counted_.push_back({std::move(counts), part.copies});
}

std::uint64_t Counter::nodes() const {
  return nodes_ + (current_ ? current_->nodes() : 0);
}

}  // namespace sightline::lizards
