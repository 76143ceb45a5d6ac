#include "core/lizards/optimise/maximiser.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <deque>
#include <optional>
#include <utility>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/board/reduction.hpp"
#include "core/lizards/bounds/line_weights.hpp"
#include "core/lizards/optimise/breakout.hpp"
#include "core/lizards/optimise/upper_bound_search.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/annealing/annealing.hpp"
#include "core/lizards/search/bfs/breadth_first.hpp"

namespace sightline::lizards {
namespace {

// Limits on a nursery's free cells, which decide the methods that are used on it.

/// A nursery is taken as the first copies of its parts if none has more cells than this.
constexpr std::uint32_t kMostCellsOfCopiedPart = 20'000;
/// Any other nursery with more free cells than this is not made into a `Subproblem`, and so gets no
/// domination rule and no branch and bound.
constexpr std::uint32_t kMostCellsToReduce = 1'000'000;
/// A nursery with at least this many free cells is also bounded by dual weights on its segments.
constexpr std::uint32_t kLeastCellsForLineWeights = 20'000;
/// A nursery with more free cells than this gets one annealer, however many threads there are. Luck
/// evens out over so many cells, and a second would only be slow to set up.
constexpr std::uint32_t kMostCellsForRivalAnnealers = 2'000'000;
/// A nursery with more free cells than this does without the breakout method.
constexpr std::uint32_t kMostCellsForBreakout = 5'000;

/// The nursery is made into a `Subproblem` only if that takes at most the spare memory divided by
/// this.
constexpr std::uint64_t kListingMemoryDivisor = 2;
/// Branch and bound, the line weights and the annealers each get the spare memory divided by this.
constexpr std::uint64_t kMethodMemoryDivisor = 8;

// How work is divided between finding placements and proving bounds, in the units of `Budget`.

/// On one thread, finding placements and proving bounds take turns. This is the length of the first
/// turn, in the units of `Budget`.
constexpr std::int64_t kShortestMaximiserTurn = 16'000;
/// Each turn at finding placements or proving bounds is longer than the one before by one part in
/// this many.
constexpr std::int64_t kTurnGrowthDivisor = 8;
/// The longest turn at finding placements or proving bounds, in the units of `Budget`.
constexpr std::int64_t kLongestMaximiserTurn = 1'000'000;
/// The search for placements counts as stale, and gets less time, once its total work is this many
/// times what it was when it last found a larger placement.
constexpr std::int64_t kStaleFactor = 4;
/// A proof is out of reach while the upper bound exceeds the incumbent by more lizards than this.
/// Each lizard of the gap makes a proof some fifteen times as long.
constexpr std::uint32_t kWideGap = 12;
/// In a proof that has already run long, a gap of more lizards than this between the upper bound
/// and the best placement is taken to be too wide to close, and most work goes to finding
/// placements.
constexpr std::uint32_t kNarrowGap = 2;
/// A proof of the upper bound counts as having run long after this much work, in the units of
/// `Budget`: some tenths of a second.
constexpr std::int64_t kLongProof = 100'000'000;
/// While the upper bound is too far above the best placement for a proof, finding placements gets
/// this many times the work of proving bounds.
constexpr std::int64_t kFindingRatio = 6;
/// While a proof is within reach and larger placements are still being found, finding them gets
/// this percentage of the work of proving bounds.
constexpr std::int64_t kFreshFindingPercent = 60;
/// Once no larger placement has been found for a long time, proving bounds gets this many times the
/// work of finding placements.
constexpr std::int64_t kProvingRatio = 10;
/// Takes the place of `kProvingRatio`, the ratio of proving work to finding work, when the upper
/// bound is just one lizard above the best placement. A larger placement may then well exist.
constexpr std::int64_t kProvingRatioOneApart = 4;
/// Annealing's best placement is copied to branch and bound at most once in this many units of
/// `Budget` for each free cell, since each copy goes through them all.
constexpr std::int64_t kWorkPerCellBetweenOffers = 5;
/// Once the proof of a part has run long, beam search gets this percentage of the work of finding
/// placements. It is slow to start, but often finds a lone best placement that local search misses.
constexpr std::int64_t kBeamPercent = 45;
/// The breakout method gets this percentage of the other work of finding placements, and annealing
/// the rest.
constexpr std::int64_t kBreakoutPercent = 88;
/// Successive runs of the breakout method take these in turn as `max_price`: the largest penalty on
/// a cell, where a clash costs 1 at first. A larger one follows the linear relaxation more closely.
constexpr std::array<int, 3> kMaxPrices{80, 400, 1000};

using work::ThreadJob;

}  // namespace

struct Maximiser::State {
  State(SharedTask given_task, const SearchOptions& given_options);

  std::uint32_t lizards() const {
    return std::max(annealed(), bound_search ? bound_search->lower_bound() : 0);
  }
  /// With `first_copies` this leaves out the other copies, so it never exceeds what is known to
  /// fit.
  std::uint32_t annealed() const { return annealers.empty() ? 0 : best_annealer().best_size(); }
  const Annealing& best_annealer() const {
    return *std::ranges::max_element(annealers, {}, &Annealing::best_size);
  }

  std::vector<ThreadJob> proving_jobs(std::size_t threads);
  void share_out(std::size_t threads);
  std::optional<BranchAndBound> steal();
  void collect_stolen();
  bool add_annealer();
  std::optional<ThreadJob> beam_job();
  std::optional<ThreadJob> breakout_job();
  void collect();
  void offer_incumbent();
  bool has_proved_long() const { return proving_work - work_before_part > kLongProof; }
  std::int64_t finding_earned_by(std::int64_t proving) const;

  SharedTask task;
  SearchOptions options;
  std::uint64_t spare_bytes = 0;
  std::optional<FirstCopies> first_copies;
  /// Those of `first_copies` if there are any, or else of all the open cells.
  SharedSegments segments;
  std::uint32_t given = 0;
  /// The most lizards that can be added. No count in `State` includes the given lizards, except
  /// `given`.
  std::uint32_t upper_bound = 0;
  std::deque<Annealing> annealers;
  std::optional<Breakout> breakout;
  const UpperBoundSearch::Part* breakout_part = nullptr;
  std::uint32_t breakout_runs = 0;
  std::int64_t breakout_work = 0;
  std::optional<BreadthFirst> beam;
  /// The part that `beam` searches, and the number of lizards that it is to place there.
  std::pair<const UpperBoundSearch::Part*, std::size_t> beam_goal{};
  Status beam_status = Status::Running;
  std::int64_t beam_work = 0;
  std::optional<LineWeights> line_weights;
  std::optional<UpperBoundSearch> bound_search;
  std::vector<BranchAndBound> stolen;  ///< The branches that the other threads are searching.
  /// What `bound_search->question()` was when the branches in `stolen` were taken.
  std::uint64_t stolen_question = 0;
  /// How many branches were taken from `bound_search` itself, and are not yet reported to it as
  /// refuted.
  std::uint32_t steals = 0;
  std::uint64_t stolen_nodes = 0;  ///< The nodes visited in the stolen branches that have ended.

  /// True if this round looks for placements, and false if it works on the upper bound.
  bool finding = true;
  /// The units of `Budget` that the first thread has used in this round.
  std::int64_t round_work = 0;
  std::int64_t round_threads = 1;
  std::int64_t proving_work = 0;
  /// The part that the upper bound was last worked on in, and `proving_work` when that began.
  const UpperBoundSearch::Part* proved_part = nullptr;
  std::int64_t work_before_part = 0;
  std::int64_t finding_work = 0;
  /// The units of `Budget` to spend on finding placements before the upper bound is worked on
  /// again. Proving runs while this is negative.
  std::int64_t finding_owed = 0;
  std::int64_t work_at_last_gain = 0;
  std::int64_t work_at_last_offer = 0;
  std::uint32_t last_gain = 0;
  std::uint32_t last_offer = 0;

  // Only `advance` uses `own_job` and `turn_length`, to run one job at a time on the caller's
  // thread.
  ThreadJob own_job;
  std::int64_t turn_length = kShortestMaximiserTurn;
};

Maximiser::State::State(SharedTask given_task, const SearchOptions& given_options)
    : task(std::move(given_task)), options(given_options) {
  const Reduction reduction(task->nursery);
  given = reduction.given_lizards();
  upper_bound = reduction.open_cells();
  const std::uint64_t board_bytes = reduction.bytes_to_search();
  if (board_bytes > options.memory_limit_bytes) return;
  spare_bytes = options.memory_limit_bytes - board_bytes;
  const auto can_list = [&](std::uint32_t cells) {
    return Subproblem::kBytesPerCell * cells <= spare_bytes / kListingMemoryDivisor;
  };
  if (auto parts = reduction.parts(kMostCellsOfCopiedPart, spare_bytes);
      parts && can_list(parts->different_cells())) {
    spare_bytes -= parts->bytes();
    segments = first_copies.emplace(std::move(*parts)).segments();
  } else {
    segments = reduction.segments();
    upper_bound = StartingCells(*segments)->totals().room();
  }
  const std::uint32_t cells = segments->cells();
  if (first_copies || (cells <= kMostCellsToReduce && can_list(cells))) {
    Budget unmetered(0);
    bound_search.emplace(Subproblem::of(*segments), UpperBoundSearch::Aim::Maximum,
                         spare_bytes / kMethodMemoryDivisor, unmetered,
                         first_copies ? &*first_copies : nullptr);
  }
  if (!first_copies && (cells >= kLeastCellsForLineWeights || !bound_search) &&
      LineWeights::bytes_for(*segments) <= spare_bytes / kMethodMemoryDivisor) {
    line_weights.emplace(segments);
  }
  add_annealer();
}

bool Maximiser::State::add_annealer() {
  if (!annealers.empty() && (segments->cells() > kMostCellsForRivalAnnealers ||
                             annealers.size() * annealers[0].statistics().peak_bytes >
                                 spare_bytes / kMethodMemoryDivisor)) {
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

/// A job for beam search, unless that has had its share of the work. It seeks one more lizard in
/// the part that branch and bound is working on.
std::optional<ThreadJob> Maximiser::State::beam_job() {
  if (proved_part == nullptr || proved_part->settled() || !has_proved_long() ||
      proved_part->problem.size() > kMostCellsToLookAhead ||
      100 * beam_work > kBeamPercent * finding_work) {
    return std::nullopt;
  }
  const std::pair goal(proved_part, proved_part->incumbent.size() + 1);
  if (std::exchange(beam_goal, goal) != goal) {
    beam.emplace(
        std::make_shared<const Segments>(proved_part->problem.open_cells(), segments->side(), 0),
        static_cast<std::uint32_t>(goal.second),
        SearchOptions{options.seed, spare_bytes / kMethodMemoryDivisor},
        BreadthFirst::first_width(segments->side()));
    beam_status = Status::Running;
  }
  if (beam_status != Status::Running) return std::nullopt;
  return [this](Budget& budget) {
    beam_status = beam->advance(budget, nullptr);
    beam_work += budget.used();
    return beam_status == Status::Running;
  };
}

/// A job for the breakout method, unless that has had its share of the work. It searches the
/// connected component that branch and bound is working on, whose dual weights set the cells'
/// penalties.
std::optional<ThreadJob> Maximiser::State::breakout_job() {
  if (!bound_search || bound_search->finished() || proving_work == 0 ||
      segments->cells() > kMostCellsForBreakout ||
      100 * breakout_work > kBreakoutPercent * (finding_work - beam_work))
    return std::nullopt;
  const UpperBoundSearch::Part& part = bound_search->current_part();
  if (std::exchange(breakout_part, &part) != &part || breakout->worn_out() ||
      breakout->best().size() < part.incumbent.size()) {
    const int max_price = kMaxPrices[breakout_runs % kMaxPrices.size()];
    breakout.emplace(part.problem, part.incumbent, max_price, options.seed + breakout_runs++);
  }
  return [this](Budget& budget) {
    const Status status = breakout->advance(budget);
    breakout_work += budget.used();
    return status == Status::Running;
  };
}

std::vector<ThreadJob> Maximiser::State::proving_jobs(std::size_t threads) {
  std::vector<ThreadJob> jobs;
  if (line_weights && !line_weights->stalled()) {
    jobs.emplace_back([&weights = *line_weights](Budget& budget) {
      weights.step(budget);
      return !weights.stalled();
    });
  }
  if (!bound_search || bound_search->finished() || jobs.size() == threads) return jobs;
  share_out(threads - jobs.size());
  // Other members of a `Team` are searching all the branches that are left.
  if (bound_search->waiting()) return jobs;

  const bool wants_thief = jobs.size() + 1 + stolen.size() < threads;
  jobs.emplace_back([&search = *bound_search, wants_thief](Budget& budget) {
    const std::uint32_t gap = search.upper_bound() - search.lower_bound();
    while (!budget.spent() && !search.finished() && !search.waiting()) search.step(budget);
    if (search.waiting() || (wants_thief && search.has_branch_to_steal())) return false;
    return !search.finished() && search.upper_bound() - search.lower_bound() == gap;
  });
  for (BranchAndBound& branch : stolen) {
    if (jobs.size() == threads) break;
    jobs.emplace_back(
        [&branch](Budget& budget) { return branch.advance(budget) == Status::Running; });
  }
  return jobs;
}

/// Work stealing: finds a branch for each of `threads` threads, as far as there are any.
void Maximiser::State::share_out(std::size_t threads) {
  if (bound_search->waiting() && !stolen.empty()) {
    bound_search->adopt(std::move(stolen.back()));
    stolen.pop_back();
  }
  stolen_question = bound_search->question();
  while (1 + stolen.size() < threads) {
    std::optional<BranchAndBound> branch = steal();
    if (!branch) break;
    stolen.push_back(std::move(*branch));
  }
}

std::optional<BranchAndBound> Maximiser::State::steal() {
  if (bound_search->has_branch_to_steal()) {
    ++steals;
    return bound_search->steal();
  }
  const auto victim = std::ranges::find_if(stolen, &BranchAndBound::can_split_off);
  return victim == stolen.end() ? std::nullopt : victim->split_off();
}

/// Tells `bound_search` what the other threads have found in their stolen branches, and drops those
/// that are refuted or belong to a question that it has since left.
void Maximiser::State::collect_stolen() {
  std::uint64_t bytes = 0;
  for (const BranchAndBound& branch : stolen) {
    if (branch.status() == Status::Solved) bound_search->offer(branch.lizards());
    bytes += branch.bytes();
  }
  const auto is_open = [&] { return bound_search->question() == stolen_question; };
  if (is_open() && bytes > spare_bytes / kMethodMemoryDivisor) bound_search->next_part();
  if (!is_open()) steals = 0;
  std::erase_if(stolen, [&](const BranchAndBound& branch) {
    const bool is_over = !is_open() || branch.status() == Status::Impossible;
    if (is_over) stolen_nodes += branch.nodes();
    return is_over;
  });
  if (stolen.empty() && steals > 0) bound_search->branches_refuted(std::exchange(steals, 0));
}

void Maximiser::State::collect() {
  if (line_weights) upper_bound = std::min(upper_bound, line_weights->upper_bound());
  if (breakout && breakout->best().size() > breakout_part->incumbent.size())
    bound_search->offer(breakout->best());
  if (beam && beam_status != Status::Running) {
    if (beam_status == Status::Solved) bound_search->offer(beam->lizards());
    beam.reset();
  }
  if (lizards() > last_gain) {
    last_gain = lizards();
    work_at_last_gain = finding_work;
  }
  offer_incumbent();
  // This comes after the calls that offer placements, since any of those may settle the question
  // that the stolen branches belong to.
  if (steals > 0) collect_stolen();
  if (bound_search) upper_bound = std::min(upper_bound, bound_search->upper_bound());
  assert(lizards() <= upper_bound && "a placement refutes the bound");

  const std::int64_t work = std::exchange(round_work, 0) * std::exchange(round_threads, 1);
  (finding ? finding_work : proving_work) += work;
  const UpperBoundSearch::Part* const part =
      bound_search && !bound_search->finished() ? &bound_search->current_part() : nullptr;
  if (std::exchange(proved_part, part) != part) work_before_part = proving_work;
  finding_owed += finding ? -work : finding_earned_by(work);
}

/// The work to spend on finding placements in return for `proving` work on the upper bound, both in
/// the units of `Budget`. Finding gets most of the time while a proof is out of reach, a good share
/// while it still gains now and then, and little once it has long gained nothing. The parts are
/// proved one by one, so only the gap of the current part counts.
std::int64_t Maximiser::State::finding_earned_by(std::int64_t proving) const {
  std::uint32_t gap = upper_bound - lizards();
  if (proved_part != nullptr) {
    gap = std::min(
        gap, proved_part->upper_bound - static_cast<std::uint32_t>(proved_part->incumbent.size()));
  }
  const bool stale = finding_work > kStaleFactor * (work_at_last_gain + kShortestMaximiserTurn);
  if (gap > kNarrowGap && has_proved_long()) return proving * kFindingRatio;
  if (gap > kWideGap) return stale ? proving : proving * kFindingRatio;
  return stale ? proving / (gap == 1 ? kProvingRatioOneApart : kProvingRatio)
               : proving * kFreshFindingPercent / 100;
}

/// Gives annealing's best placement to the prover, which then need not find it again.
void Maximiser::State::offer_incumbent() {
  if (!bound_search || last_offer == annealed() ||
      finding_work < work_at_last_offer + (kWorkPerCellBetweenOffers * segments->cells()))
    return;
  last_offer = annealed();
  work_at_last_offer = finding_work;
  bound_search->offer(best_annealer().best());
}

Maximiser::Maximiser(Nursery nursery, const SearchOptions& options)
    : Maximiser(std::make_shared<const Task>(Task{.nursery = std::move(nursery)}), options) {}
Maximiser::Maximiser(SharedTask task, const SearchOptions& options)
    : state_(std::make_unique<State>(std::move(task), options)) {}
Maximiser::Maximiser(Maximiser&& other) noexcept = default;
Maximiser& Maximiser::operator=(Maximiser&& other) noexcept = default;
Maximiser::~Maximiser() = default;

Status Maximiser::status() const {
  if (lizards() == upper_bound()) return Status::Solved;
  return state_->segments ? Status::Running : Status::Unknown;
}

std::vector<ThreadJob> Maximiser::fork_jobs(std::size_t threads) {
  State& state = *state_;
  state.own_job = nullptr;
  std::vector<ThreadJob> jobs;
  if (state.finding_owed < 0) jobs = state.proving_jobs(threads);
  state.finding = jobs.empty();
  for (const auto finder : {&State::beam_job, &State::breakout_job}) {
    if (!state.finding || jobs.size() == threads) break;
    if (auto job = (state.*finder)()) jobs.push_back(std::move(*job));
  }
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

Status Maximiser::advance(Budget& budget) {
  State& state = *state_;
  while (status() == Status::Running && !budget.spent()) {
    if (!state.own_job) state.own_job = std::move(fork_jobs(1).front());
    Budget slice(std::min(budget.left(), state.turn_length - state.round_work));
    const bool goes_on = state.own_job(slice);
    budget.spend(slice.used() + 1);
    state.round_work += slice.used();
    if (goes_on && state.round_work < state.turn_length) continue;
    state.own_job = nullptr;
    state.turn_length = std::min(state.turn_length + (state.turn_length / kTurnGrowthDivisor),
                                 kLongestMaximiserTurn);
    state.collect();
  }
  return status();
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
  std::uint64_t nodes =
      state_->stolen_nodes + (state_->bound_search ? state_->bound_search->nodes() : 0);
  for (const BranchAndBound& branch : state_->stolen) nodes += branch.nodes();
  for (const Annealing& annealer : state_->annealers) nodes += annealer.statistics().nodes;
  return nodes;
}

Maximum Maximiser::result() const {
  const State& state = *state_;
  std::vector<Square> best;
  if (state.bound_search && state.bound_search->lower_bound() > state.annealed()) {
    for (const UpperBoundSearch::Part& part : state.bound_search->parts()) {
      if (state.first_copies) {
        state.first_copies->part_at(part.incumbent.front()).copy_into(best, part.incumbent);
      } else {
        best.insert(best.end(), part.incumbent.begin(), part.incumbent.end());
      }
    }
  } else if (!state.annealers.empty()) {
    best = state.best_annealer().best();
  }
  return {judged_board(state.task->nursery, best, lizards()), lizards(), upper_bound(), nodes()};
}

}  // namespace sightline::lizards
