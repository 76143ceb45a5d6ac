#include "core/lizards/search/solver.hpp"

#include <optional>
#include <utility>
#include <variant>

#include "core/lizards/board/reduction.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/part_by_part.hpp"
#include "core/lizards/search/search_with_prover.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

/// A nursery is not searched part by part if one part has more cells than this. Finding that out
/// then takes no longer than sweeping so many cells, however large the nursery.
constexpr std::uint32_t kMostCellsOfSearchedPart = 100'000;

/// Takes `bytes` out of the memory limit, or returns false if it has too few.
bool take_memory(SearchOptions& options, std::uint64_t bytes) {
  if (bytes > options.memory_limit_bytes) return false;
  options.memory_limit_bytes -= bytes;
  return true;
}

}  // namespace

struct Solver::State {
  State(SharedTask given, Algorithm asked, const SearchOptions& options);

  void start_textbook(SearchOptions options);
  void start_reduced(SearchOptions options);

  SharedTask task;
  Algorithm algorithm;
  /// The number of lizards to add to the given ones.
  std::uint32_t wanted = 0;
  /// Why the given lizards rule out every placement, if they do.
  std::optional<std::string> conflict;
  /// It has no value if there is a conflict, or too little memory to begin.
  std::optional<std::variant<SearchWithProver, PartByPart>> search;
};

Solver::State::State(SharedTask given, Algorithm asked, const SearchOptions& options)
    : task(std::move(given)),
      algorithm(asked),
      conflict(conflict_among_givens(task->nursery, task->lizards)) {
  if (conflict) return;
  if (options.textbook) {
    start_textbook(options);
  } else {
    start_reduced(options);
  }
}

/// A textbook search takes the whole nursery, as a student's program does.
void Solver::State::start_textbook(SearchOptions options) {
  const Nursery& nursery = task->nursery;
  wanted = task->lizards - count_of(Cell::Lizard, nursery);
  if (!take_memory(options, bytes_to_search(nursery, algorithm == Algorithm::Annealing))) return;
  search.emplace(std::in_place_type<SearchWithProver>, algorithm,
                 std::make_shared<const Segments>(nursery), wanted, options);
}

void Solver::State::start_reduced(SearchOptions options) {
  const Reduction reduction(task->nursery);
  wanted = task->lizards - reduction.given_lizards();
  if (!take_memory(options, reduction.bytes_to_search())) return;
  if (auto parts = reduction.parts(kMostCellsOfSearchedPart, options.memory_limit_bytes)) {
    options.memory_limit_bytes -= parts->bytes();
    search.emplace(std::in_place_type<PartByPart>, algorithm, std::move(*parts), wanted,
                   reduction.given_lizards(), options);
  } else {
    search.emplace(std::in_place_type<SearchWithProver>, algorithm, reduction.segments(), wanted,
                   options);
  }
}

Solver::Solver(Task task, const SearchOptions& options) {
  const Algorithm algorithm = task.algorithm;
  state_ =
      std::make_unique<State>(std::make_shared<const Task>(std::move(task)), algorithm, options);
}
Solver::Solver(SharedTask task, Algorithm algorithm, const SearchOptions& options)
    : state_(std::make_unique<State>(std::move(task), algorithm, options)) {}
Solver::Solver(const Solver& other) : state_(std::make_unique<State>(*other.state_)) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solver& Solver::operator=(Solver other) noexcept {
  std::swap(state_, other.state_);
  return *this;
}

Status Solver::advance(Budget& budget, Observer* observer) {
  if (!state_->search) return status();
  return std::visit([&](auto& search) { return search.advance(budget, observer); },
                    *state_->search);
}

Status Solver::status() const {
  if (!state_->search) return state_->conflict ? Status::Impossible : Status::Unknown;
  return std::visit([](const auto& search) { return search.status(); }, *state_->search);
}

std::vector<Square> Solver::lizards() const {
  if (!state_->search) return {};
  return std::visit([](const auto& search) { return search.lizards(); }, *state_->search);
}

Statistics Solver::statistics() const {
  if (!state_->search) return {};
  return std::visit([](const auto& search) { return search.statistics(); }, *state_->search);
}

Outcome Solver::outcome() const {
  const Task& task = *state_->task;
  Outcome outcome;
  outcome.status = status();
  outcome.statistics = statistics();
  if (outcome.status == Status::Solved) {
    outcome.board = judged_board(task.nursery, lizards(), task.lizards);
    outcome.reason = std::string(name_of(state_->algorithm)) + " placed " +
                     lizards_to_add(state_->wanted, task.lizards - state_->wanted) + " after " +
                     counted(outcome.statistics.nodes, "node");
  } else if (outcome.status == Status::Unknown) {
    outcome.limit = work::Limit::Memory;
    outcome.reason = describe(outcome.limit);
  } else if (state_->conflict) {
    outcome.reason = *state_->conflict;
  } else if (outcome.status == Status::Impossible) {
    const auto explain = [&](const auto& search) {
      outcome.reason = search.why_impossible();
      outcome.by_prover = search.by_prover();
    };
    std::visit(explain, *state_->search);
  }
  return outcome;
}

}  // namespace sightline::lizards
