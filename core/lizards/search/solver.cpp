#include "core/lizards/search/solver.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "core/lizards/optimise/prover.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/search.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

/// The search and the prover take turns. This is the length of the search's first turn, in the
/// units of `Budget`. Each later one is twice as long as the one before.
constexpr std::int64_t kFirstTurn = 5'000;
/// The search's turns between those of the prover stop growing at this many units of `Budget`.
constexpr std::int64_t kLongestTurn = 1'000'000;
/// The search's first turn gets this many more units of `Budget` for each free cell, so that an
/// easy nursery is solved before the prover starts.
constexpr std::int64_t kHeadStartPerCell = 30;
/// The first turn of BFS gets this many more units of `Budget` before the prover starts, since BFS
/// builds a whole beam even on an easy nursery.
constexpr std::int64_t kHeadStartOfBfs = 300'000;
/// A proof that the task is impossible counts as likely while the upper bound exceeds the lizards
/// asked for by at most this many.
constexpr std::uint32_t kPromisingSlack = 4;
/// While a proof of impossibility is likely, BFS or DFS gets this many times the work of the
/// prover.
constexpr int kTurnRatio = 1;
/// While a proof of impossibility is likely, annealing gets this many times the work of the prover.
constexpr int kTurnRatioOfAnnealing = 2;
/// While a proof of impossibility is unlikely, any search gets this many times the work of the
/// prover.
constexpr int kTurnRatioWhenUnpromising = 6;
/// The search may use this many eighths of the memory that the board leaves.
constexpr std::uint64_t kEighthsForSearch = 6;
/// The prover may use this many eighths of the memory that the board leaves. With the search's
/// share, that leaves one eighth for the allocator's waste.
constexpr std::uint64_t kEighthsForProver = 1;

constexpr const char* kOutOfMemory = describe(work::Limit::Memory);

/// Passes events on to the caller's observer. The search spends from a budget of its own, so if the
/// observer cancels the caller's budget, this cancels the search's too.
class Relay final : public Observer {
 public:
  Relay(Observer* observer, const Budget& callers, Budget& own)
      : observer_(observer), callers_(callers), own_(own) {}

  Observer* if_wanted() { return observer_ == nullptr ? nullptr : this; }
  void on(const Event& event) override {
    observer_->on(event);
    if (callers_.spent()) own_.cancel();
  }
  void on_queued(const Queued& state) override { observer_->on_queued(state); }

 private:
  Observer* observer_;
  const Budget& callers_;
  Budget& own_;
};

}  // namespace

struct Solver::State {
  /// A search that is copied when its owner is.
  struct OwnedSearch : std::unique_ptr<Search> {
    OwnedSearch() = default;
    OwnedSearch(const OwnedSearch& other) : unique_ptr(other ? other->clone() : nullptr) {}
    OwnedSearch& operator=(const OwnedSearch&) = delete;
    using unique_ptr::operator=;
  };

  State(Task given, const SearchOptions& options);

  void end(Status how, std::string why) {
    status = how;
    reason = std::move(why);
  }
  void end_by_prover() {
    by_prover = true;
    end(Status::Impossible, prover->reason());
  }
  void take_turn(Budget& budget, Observer* observer);
  void next_turn();
  void conclude(Status searched);

  std::shared_ptr<const Task> task;
  SharedSegments segments;
  OwnedSearch search;
  std::optional<Prover> prover;
  Status status = Status::Running;
  std::string reason;
  bool by_prover = false;
  std::uint64_t provers_peak_bytes = 0;
  bool provers_turn = false;
  std::int64_t turn_length = kFirstTurn;
  std::int64_t turn_left = kFirstTurn;
};

Solver::State::State(Task given, const SearchOptions& options)
    : task(std::make_shared<const Task>(std::move(given))) {
  const std::uint64_t board_bytes =
      bytes_to_search(task->nursery, options.textbook && task->algorithm == Algorithm::Annealing);
  if (board_bytes > options.memory_limit_bytes) {
    end(Status::Unknown, kOutOfMemory);
    return;
  }
  segments = std::make_shared<const Segments>(task->nursery);
  if (segments->given_lizards() > 0) {
    if (auto conflict = conflict_among_givens(task->nursery, task->lizards)) {
      end(Status::Impossible, std::move(*conflict));
      return;
    }
  }
  const std::uint32_t wanted = task->lizards - segments->given_lizards();

  const std::uint64_t spare_bytes = options.memory_limit_bytes - board_bytes;
  if (!options.textbook) {
    prover.emplace(segments, wanted, spare_bytes / 8 * kEighthsForProver);
    if (prover->status() == Status::Impossible) {
      end_by_prover();
      return;
    }
  }
  SearchOptions own = options;
  own.memory_limit_bytes = spare_bytes / 8 * kEighthsForSearch;
  search = make_search(task->algorithm, segments, wanted, own);
  turn_left += kHeadStartPerCell * segments->cells();
  if (task->algorithm == Algorithm::Bfs) turn_left += kHeadStartOfBfs;
}

void Solver::State::take_turn(Budget& budget, Observer* observer) {
  Budget slice(std::min(budget.left(), turn_left));
  if (provers_turn && prover) {
    const Status proved = prover->advance(slice);
    provers_peak_bytes = prover->peak_bytes();
    if (proved == Status::Impossible) {
      // The search cannot have placed what the prover has ruled out.
      assert(search->statistics().most_lizards + segments->given_lizards() < task->lizards);
      end_by_prover();
    } else if (proved == Status::Unknown) {
      prover.reset();
      turn_left = 0;
    }
  } else {
    Relay relay(observer, budget, slice);
    conclude(search->advance(slice, relay.if_wanted()));
  }
  budget.spend(slice.used());
  turn_left -= slice.used();
  if (turn_left <= 0) next_turn();
}

/// Switches between the search and the prover. The prover gets a large share of the work only while
/// its upper bound is near enough to the lizards asked for to promise a proof.
void Solver::State::next_turn() {
  provers_turn = !provers_turn && prover;
  if (provers_turn) {
    const int ratio = task->algorithm == Algorithm::Annealing ? kTurnRatioOfAnnealing : kTurnRatio;
    turn_left =
        turn_length / (prover->slack() <= kPromisingSlack ? ratio : kTurnRatioWhenUnpromising);
  } else {
    turn_length = std::min(turn_length * 2, kLongestTurn);
    turn_left = turn_length;
  }
}

void Solver::State::conclude(Status searched) {
  if (searched == Status::Running) return;
  if (searched == Status::Unknown) return end(searched, kOutOfMemory);
  const std::string name(name_of(task->algorithm));
  const std::string nodes = counted(search->statistics().nodes, "node");
  const std::uint32_t wanted = task->lizards - segments->given_lizards();
  const std::string lizards = counted(wanted, wanted < task->lizards ? "more lizard" : "lizard");
  if (searched == Status::Solved) {
    end(searched, name + " placed " + lizards + " after " + nodes);
  } else if (wanted > segments->cells()) {
    end(searched, "too few free cells: " + std::to_string(segments->cells()) + " for " + lizards);
  } else if (task->algorithm == Algorithm::Annealing) {
    // Annealing exhausts nothing. It ends so only if the cells leave it no move to make.
    end(searched, "too few safe cells to keep " + lizards + " apart");
  } else {
    end(searched,
        "an exhaustive search of " + nodes + " by " + name + " found no room for " + lizards);
  }
  prover.reset();
}

Solver::Solver(Task task, const SearchOptions& options)
    : state_(std::make_unique<State>(std::move(task), options)) {}
Solver::Solver(const Solver& other) : state_(std::make_unique<State>(*other.state_)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solver& Solver::operator=(Solver other) noexcept {
  std::swap(state_, other.state_);
  return *this;
}

Status Solver::advance(Budget& budget, Observer* observer) {
  while (state_->status == Status::Running && !budget.spent()) state_->take_turn(budget, observer);
  return state_->status;
}

Status Solver::status() const {
  return state_->status;
}

std::vector<Square> Solver::lizards() const {
  return state_->search ? state_->search->lizards() : std::vector<Square>{};
}

Statistics Solver::statistics() const {
  Statistics statistics = state_->search ? state_->search->statistics() : Statistics{};
  statistics.peak_bytes += state_->provers_peak_bytes;
  return statistics;
}

Outcome Solver::outcome() const {
  Outcome outcome;
  outcome.status = state_->status;
  outcome.reason = state_->reason;
  outcome.by_prover = state_->by_prover;
  outcome.statistics = statistics();
  if (outcome.status == Status::Solved) {
    outcome.board = judged_board(state_->task->nursery, lizards(), state_->task->lizards);
  }
  if (outcome.status == Status::Unknown) outcome.limit = work::Limit::Memory;
  return outcome;
}

}  // namespace sightline::lizards
