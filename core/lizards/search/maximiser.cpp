#include "core/lizards/search/maximiser.hpp"

#include <algorithm>
#include <cassert>
#include <deque>
#include <optional>
#include <span>
#include <utility>

#include "core/lizards/search/annealing/annealing.hpp"
#include "core/lizards/search/board/open_cells.hpp"
#include "core/lizards/search/bounds/line_weights.hpp"
#include "core/lizards/search/bounds/tuning.hpp"
#include "core/lizards/search/breakout/breakout.hpp"
#include "core/lizards/search/interface/judged.hpp"
#include "core/lizards/search/proof/upper_bound_search.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

struct Maximiser::State {
  State(Nursery given_nursery, const SearchOptions& given_options);

  std::uint32_t lizards() const {
    return std::max(annealed(), bound_search ? bound_search->lower_bound() : 0);
  }
  std::uint32_t annealed() const { return annealers.empty() ? 0 : best_annealer().best_size(); }
  const Annealing& best_annealer() const {
    return *std::ranges::max_element(annealers, {}, &Annealing::best_size);
  }

  std::vector<Job> proving_jobs(std::size_t threads);
  bool add_annealer();
  std::optional<Job> breakout_job();
  void collect();
  void offer_incumbent();
  void offer(std::span<const Square> lizards);
  std::int64_t finding_earned_by(std::int64_t proving) const;

  Nursery nursery;
  SearchOptions options;
  std::uint64_t spare_bytes = 0;
  SharedSegments segments;
  std::uint32_t given = 0;
  std::uint32_t upper_bound = 0;  ///< Like the others, without the given lizards.
  std::deque<Annealing> annealers;
  std::optional<Breakout> breakout;
  const UpperBoundSearch::Part* breakout_part = nullptr;
  std::uint32_t breakout_runs = 0;
  std::int64_t breakout_work = 0;
  std::optional<LineWeights> line_weights;
  std::optional<UpperBoundSearch> bound_search;

  bool finding = true;          ///< Which kind of work the round is for.
  std::int64_t round_work = 0;  ///< By the first thread.
  std::int64_t round_threads = 1;
  std::int64_t proving_work = 0;
  std::int64_t finding_work = 0;
  std::int64_t finding_owed = 0;  ///< Proving earns it, and finding uses it up.
  std::int64_t work_at_last_gain = 0;
  std::int64_t work_at_last_offer = 0;
  std::uint32_t last_gain = 0;
  std::uint32_t last_offer = 0;

  // For `advance`, which runs the rounds by itself.
  Job own_job;
  std::int64_t turn_length = kShortestTurn;
};

Maximiser::State::State(Nursery given_nursery, const SearchOptions& given_options)
    : nursery(std::move(given_nursery)), options(given_options) {
  const std::uint64_t board_bytes = bytes_to_search(nursery, false);
  if (board_bytes > options.memory_limit_bytes) {
    given = static_cast<std::uint32_t>(std::ranges::count(nursery.cells(), Cell::Lizard));
    upper_bound = static_cast<std::uint32_t>(std::ranges::count(nursery.cells(), Cell::Empty));
    return;
  }
  spare_bytes = options.memory_limit_bytes - board_bytes;
  segments = std::make_shared<const Segments>(nursery);
  given = segments->given_lizards();
  upper_bound = StartingCells(*segments)->totals().room();
  const std::uint32_t cells = segments->cells();
  if (cells <= kMostCellsToReduce &&
      Subproblem::bytes_for(*segments) <= spare_bytes / kMemoryPerListing) {
    Budget unmetered(0);
    bound_search.emplace(Subproblem::of(*segments), spare_bytes / kMemoryPerUser, unmetered);
  }
  if ((cells >= kLeastCellsForLineWeights || !bound_search) &&
      LineWeights::bytes_for(*segments) <= spare_bytes / kMemoryPerUser) {
    line_weights.emplace(segments);
  }
  add_annealer();
}

bool Maximiser::State::add_annealer() {
  if (!annealers.empty() &&
      (segments->cells() > kMostCellsForRivalAnnealers ||
       annealers.size() * annealers[0].statistics().peak_bytes > spare_bytes / kMemoryPerUser)) {
    return false;
  }
  Annealing& annealer = annealers.emplace_back(
      segments, upper_bound, options.seed + annealers.size(), Annealing::Prices::Ignored);
  if (bound_search) {
    for (const Domination& domination : bound_search->dominations())
      annealer.forbid(domination.closed);
  }
  return true;
}

/// On the part that the prover is at, whose weights set the prices.
std::optional<Job> Maximiser::State::breakout_job() {
  if (!bound_search || bound_search->finished() || proving_work == 0 ||
      segments->cells() > kMostCellsForBreakout ||
      100 * breakout_work > kBreakoutPercent * finding_work)
    return std::nullopt;
  const UpperBoundSearch::Part& part = bound_search->current_part();
  if (std::exchange(breakout_part, &part) != &part || breakout->worn_out() ||
      breakout->best().size() < part.incumbent.size()) {
    const int dearest = kDearestCells[breakout_runs % kDearestCells.size()];
    breakout.emplace(part.problem, part.incumbent, dearest, options.seed + breakout_runs++);
  }
  return [this](Budget& budget) {
    const std::size_t before = breakout->best().size();
    breakout->advance(budget);
    breakout_work += budget.used();
    return !breakout->worn_out() && breakout->best().size() == before;
  };
}

std::vector<Job> Maximiser::State::proving_jobs(std::size_t threads) {
  std::vector<Job> jobs;
  if (line_weights && !line_weights->stalled()) {
    jobs.emplace_back([&weights = *line_weights](Budget& budget) {
      weights.advance(budget);
      return !weights.stalled();
    });
  }
  if (!bound_search || bound_search->finished() || bound_search->waiting() ||
      jobs.size() == threads)
    return jobs;
  std::vector<BranchAndBound>& workers = bound_search->share_out(threads - jobs.size());
  if (workers.size() < 2) {
    jobs.emplace_back([&alone = *bound_search, helped = threads > jobs.size() + 1](Budget& budget) {
      const std::uint32_t before = alone.upper_bound() - alone.lower_bound();
      while (!budget.spent() && !alone.finished() && !alone.waiting()) alone.step(budget);
      if (alone.waiting() || (helped && alone.can_share_out())) return false;
      return !alone.finished() && alone.upper_bound() - alone.lower_bound() == before;
    });
    return jobs;
  }
  for (BranchAndBound& search : workers) {
    if (jobs.size() == threads) break;
    jobs.emplace_back(
        [&search](Budget& budget) { return search.advance(budget) == Status::Running; });
  }
  return jobs;
}

void Maximiser::State::collect() {
  if (bound_search) bound_search->collect();
  if (line_weights) upper_bound = std::min(upper_bound, line_weights->upper_bound());
  if (breakout && breakout->best().size() > breakout_part->incumbent.size())
    offer(breakout->best());
  if (lizards() > last_gain) {
    last_gain = lizards();
    work_at_last_gain = finding_work;
  }
  offer_incumbent();
  if (bound_search) upper_bound = std::min(upper_bound, bound_search->upper_bound());
  assert(lizards() <= upper_bound && "a placement refutes the bound");

  const std::int64_t work = std::exchange(round_work, 0) * std::exchange(round_threads, 1);
  (finding ? finding_work : proving_work) += work;
  finding_owed += finding ? -work : finding_earned_by(work);
}

/// Finding gets most of the time while a proof is out of reach, half while it still gains now and
/// then, and little once it has gained nothing for long.
std::int64_t Maximiser::State::finding_earned_by(std::int64_t proving) const {
  const std::uint32_t gap = upper_bound - lizards();
  const bool stale = finding_work > kStaleFactor * (work_at_last_gain + kShortestTurn);
  if (gap > kNarrowGap && proving_work > kLongProof) return proving * kFindingRatio;
  if (gap > kWideGap) return stale ? proving : proving * kFindingRatio;
  return stale ? proving / (gap == 1 ? kProvingRatioOneApart : kProvingRatio) : proving;
}

/// Gives annealing's best placement to the prover, which then need not find it again.
void Maximiser::State::offer_incumbent() {
  const std::int64_t cells = std::ssize(nursery.cells());
  if (!bound_search || last_offer == annealed() ||
      finding_work < work_at_last_offer + (kWorkPerCellBetweenOffers * cells))
    return;
  last_offer = annealed();
  work_at_last_offer = finding_work;
  offer(best_annealer().best());
}

void Maximiser::State::offer(std::span<const Square> lizards) {
  Nursery board = nursery;
  for (const Square cell : lizards) board[cell] = Cell::Lizard;
  bound_search->offer(board);
}

Maximiser::Maximiser(Nursery nursery, const SearchOptions& options)
    : state_(std::make_unique<State>(std::move(nursery), options)) {}
Maximiser::Maximiser(Maximiser&& other) noexcept = default;
Maximiser& Maximiser::operator=(Maximiser&& other) noexcept = default;
Maximiser::~Maximiser() = default;

bool Maximiser::finished() const {
  return !state_->segments || lizards() == upper_bound();
}

std::vector<Job> Maximiser::fork_jobs(std::size_t threads) {
  State& state = *state_;
  state.own_job = nullptr;
  std::vector<Job> jobs;
  if (state.finding_owed < 0) jobs = state.proving_jobs(threads);
  state.finding = jobs.empty();
  if (auto job = state.finding ? state.breakout_job() : std::nullopt)
    jobs.push_back(std::move(*job));
  for (std::size_t index = 0; jobs.size() < threads; ++index) {
    if (index == state.annealers.size() && !state.add_annealer()) break;
    jobs.emplace_back(
        [&annealer = state.annealers[index], enough = state.upper_bound](Budget& budget) {
          annealer.advance(budget, nullptr);
          return annealer.best_size() < enough;
        });
  }
  state.round_threads = std::ssize(jobs);
  return jobs;
}

void Maximiser::join_jobs(std::int64_t work) {
  state_->round_work += work;
  state_->collect();
}

bool Maximiser::advance(Budget& budget) {
  State& state = *state_;
  while (!finished() && !budget.spent()) {
    if (!state.own_job) state.own_job = std::move(fork_jobs(1).front());
    Budget slice(std::min(budget.left(), state.turn_length - state.round_work));
    const bool goes_on = state.own_job(slice);
    budget.spend(slice.used() + 1);
    state.round_work += slice.used();
    if (goes_on && state.round_work < state.turn_length) continue;
    state.own_job = nullptr;
    state.turn_length =
        std::min(state.turn_length + (state.turn_length / kTurnPerGrowth), kLongestTurn);
    state.collect();
  }
  return finished();
}

UpperBoundSearch* Maximiser::bound_search() {
  return state_->bound_search ? &*state_->bound_search : nullptr;
}

std::uint32_t Maximiser::lizards() const {
  return state_->given + state_->lizards();
}

std::uint32_t Maximiser::upper_bound() const {
  return state_->given + state_->upper_bound;
}

std::uint64_t Maximiser::nodes() const {
  std::uint64_t nodes = state_->bound_search ? state_->bound_search->nodes() : 0;
  for (const Annealing& annealer : state_->annealers) nodes += annealer.statistics().nodes;
  return nodes;
}

Maximum Maximiser::result() const {
  const State& state = *state_;
  std::vector<Square> best;
  if (state.bound_search && state.bound_search->lower_bound() > state.annealed()) {
    best = state.bound_search->placement();
  } else if (!state.annealers.empty()) {
    best = state.best_annealer().best();
  }
  return {judged_board(state.nursery, best, lizards()), lizards(), upper_bound(), nodes()};
}

}  // namespace sightline::lizards
