#include "core/lizards/proof/proof_writer.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/board/reduction.hpp"
#include "core/lizards/optimise/prover.hpp"
#include "core/lizards/proof/proof_text.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

using work::Limit;

/// The sink is given the text in pieces of at least this many bytes.
constexpr std::size_t kPieceBytes = std::size_t{1} << 16;

}  // namespace

/// Lets the prover try its bounds, and then writes down the first that was enough.
struct ProofWriter::State {
  /// Open cells on which `needed` lizards are still to be shown not to fit.
  struct OpenClaim {
    Subproblem problem;
    int needed = 0;
    /// True if the proof must set this claim's cells apart with a `part` step. False if they are
    /// all the cells that the earlier parts leave.
    bool is_part = false;
    /// A division of `problem` into rooms, each with an upper bound of its own. It may be empty.
    FloorPlan rooms{};
  };

  /// What the writer is doing: setting up, running the prover, writing a cover by segments, or
  /// writing the steps of branch and bound.
  enum class Stage : std::uint8_t { Start, Prove, WriteSegments, Refute };

  void step(Budget& budget);
  void start(Budget& budget);
  void prove(Budget& budget);
  void write_segment(Budget& budget);
  void list_claims(UpperBoundSearch& parts_search);
  void refute(Budget& budget);
  void begin_claim();
  void hand_on();
  void stop(Limit reached);

  /// The bound to prove, less the given lizards.
  std::uint32_t most_to_add() const { return bound - segments->given_lizards(); }

  Nursery nursery;
  std::uint32_t bound = 0;
  std::vector<Square> incumbent;  ///< A placement that the prover then need not find again.
  ProofSink sink;
  ProofLimits limits;

  Status status = Status::Running;
  Limit limit = Limit::None;
  Stage stage = Stage::Start;
  ProofText text;
  std::uint64_t bytes_written = 0;

  SharedSegments segments;
  std::optional<StartingCells> open;
  std::optional<Prover> prover;
  Segment next_segment = 0;
  std::vector<OpenClaim> claims;  ///< The claims that are still to prove, the next one last.
  /// False if memory ran out before a smaller part was settled. The largest is then asked to hold
  /// too few lizards, and a placement of that many does not make the bound untrue.
  bool claims_are_tight = true;
  /// The branch and bound that is proving the current claim.
  std::optional<BranchAndBound> search;
  /// The memory of the linear relaxation of the current claim, which `search` does not count.
  std::uint64_t bytes_beside_search = 0;
};

void ProofWriter::State::step(Budget& budget) {
  switch (stage) {
    case Stage::Start: return start(budget);
    case Stage::Prove: return prove(budget);
    case Stage::WriteSegments: return write_segment(budget);
    case Stage::Refute:
      if (!search) return begin_claim();
      return refute(budget);
  }
}

void ProofWriter::State::start(Budget& budget) {
  budget.spend(std::ssize(nursery.cells()));
  if (const auto clashes = find_clashes(nursery, 1); !clashes.empty()) {
    bound = 0;  // No placement keeps two given lizards that clash, so every bound is true.
    text.header(nursery.rows(), bound);
    text.clash(clashes[0].first, clashes[0].second);
    status = Status::Solved;
    return;
  }
  const Reduction reduction(nursery);
  const std::uint64_t board_bytes = reduction.bytes_to_search();
  if (board_bytes > limits.memory_bytes) return stop(Limit::Memory);
  limits.memory_bytes -= board_bytes;
  segments = reduction.segments();

  const std::uint32_t room = open.emplace(*segments)->totals().room();
  const std::uint32_t given = segments->given_lizards();
  const bool outnumbered = given > bound + 1;
  if (outnumbered || given + room <= bound) {
    bound = given + room;
    text.header(nursery.rows(), bound);
    if (outnumbered) text.given(given);
    text.begin_cover(1);
    stage = Stage::WriteSegments;
  } else if (given > bound) {
    status = Status::Impossible;
  } else {
    prover.emplace(segments, most_to_add() + 1, limits.memory_bytes, Prover::Aim::Proof);
    prover->set_incumbent(std::move(incumbent));
    stage = Stage::Prove;
  }
}

void ProofWriter::State::prove(Budget& budget) {
  if (prover->advance(budget) == Status::Running) return;
  if (UpperBoundSearch* parts_search = prover->parts_search()) {
    list_claims(*parts_search);
    prover.reset();
  } else if (prover->status() == Status::Impossible) {
    text.header(nursery.rows(), bound);
    text.begin_cover(kUnit);
    stage = Stage::WriteSegments;
  } else {
    stop(Limit::Memory);
  }
}

/// Writes the next segment's term of a cover by segments. The weights are the prover's. Without a
/// prover, each segment of the direction with the fewest weighs 1, and the others 0.
void ProofWriter::State::write_segment(Budget& budget) {
  if (next_segment == segments->size()) {
    text.end_cover();
    text.end();
    status = Status::Solved;
    return;
  }
  budget.spend(10);
  const Segment segment = next_segment++;
  const int direction = segments->direction_of(segment);
  const int weight = prover ? prover->line_weights()->weight(segment)
                            : int{direction == (*open)->totals().scarcest_direction()};
  if (weight > 0 && (*open)->in(segment) > 0)
    text.segment(direction, segments->start_of(segment), weight);
}

/// Fills `claims` with one claim for each connected component. Each but the largest is claimed to
/// hold no more than the prover's bound for it, and the largest too few to make up the rest.
void ProofWriter::State::list_claims(UpperBoundSearch& parts_search) {
  if (parts_search.lower_bound() > most_to_add()) {
    status = Status::Impossible;
    return;
  }
  const std::vector<Domination> dominations = parts_search.dominations();
  std::vector<UpperBoundSearch::Part> parts = std::move(parts_search).parts();
  const bool has_blossoms =
      std::ranges::any_of(parts, [](const auto& part) { return !part.problem.blossoms.empty(); });
  text.header(nursery.rows(), bound, has_blossoms ? 2 : 1);
  text.dominate(dominations);

  claims.push_back({{}, static_cast<int>(most_to_add()) + 1});
  for (UpperBoundSearch::Part& part : parts) {
    if (&part == &parts.back()) {
      claims.front().problem = std::move(part.problem);
      claims.front().rooms = std::move(part.rooms);
      break;
    }
    const auto most = static_cast<int>(part.upper_bound);
    claims.front().needed -= most;
    claims_are_tight = claims_are_tight && part.settled();
    // An isolated vertex needs no step: no clique covers it, so it adds a whole lizard to any
    // bound.
    if (part.problem.size() > 1)
      claims.push_back({std::move(part.problem), most + 1, true, std::move(part.rooms)});
  }
  stage = Stage::Refute;
}

void ProofWriter::State::begin_claim() {
  if (claims.empty()) {
    status = Status::Solved;
    return;
  }
  auto [problem, needed, is_part, rooms] = std::move(claims.back());
  claims.pop_back();
  if (is_part) text.part(problem, needed - 1);

  if (!rooms.empty() && std::cmp_less(bound_of_rooms(rooms), needed)) {
    // Each room but `rooms.back()` gets a `part` step. That room is the cells that they leave, and
    // needs none.
    const std::span others(rooms.data(), rooms.size() - 1);
    claims.push_back(
        {std::move(rooms.back().problem), needed - static_cast<int>(bound_of_rooms(others))});
    for (Room& room : others)
      claims.push_back({std::move(room.problem), static_cast<int>(room.upper_bound) + 1, true});
  } else if (problem.bound() / kUnit >= needed &&
             Relaxation::bytes_for(problem) > limits.memory_bytes) {
    stop(Limit::Memory);
  } else {
    bytes_beside_search = problem.bound() / kUnit >= needed ? Relaxation::bytes_for(problem) : 0;
    search.emplace(std::move(problem), needed);
  }
}

void ProofWriter::State::refute(Budget& budget) {
  search->step(budget, &text);
  if (search->status() == Status::Impossible) {
    search.reset();
  } else if (search->status() == Status::Solved && claims_are_tight) {
    status = Status::Impossible;
  } else if (search->status() == Status::Solved ||
             search->bytes() + bytes_beside_search > limits.memory_bytes) {
    stop(Limit::Memory);
  }
}

/// Gives the sink the text so far, if there is enough of it or the proof is whole.
void ProofWriter::State::hand_on() {
  const bool is_due =
      status == Status::Running ? text.text().size() >= kPieceBytes : status == Status::Solved;
  if (!is_due) return;
  bytes_written += text.text().size();
  if (bytes_written > limits.bytes) return stop(Limit::OutputSize);
  sink(text.text());
  text.clear();
}

/// Ends the proof as Unknown, at the limit `reached`. It frees the searches too: if the system has
/// refused memory, the caller needs some to say so.
void ProofWriter::State::stop(Limit reached) {
  status = Status::Unknown;
  limit = reached;
  prover.reset();
  claims.clear();
  search.reset();
}

ProofWriter::ProofWriter(Task impossible, ProofSink sink, ProofLimits limits)
    : state_(std::make_unique<State>()) {
  state_->nursery = std::move(impossible.nursery);
  state_->bound = impossible.lizards - 1;
  state_->sink = std::move(sink);
  state_->limits = limits;
  if (impossible.lizards == 0) state_->status = Status::Impossible;
}

ProofWriter::ProofWriter(Nursery nursery, const Maximum& maximum, ProofSink sink,
                         ProofLimits limits)
    : ProofWriter({.nursery = std::move(nursery), .lizards = maximum.upper_bound + 1},
                  std::move(sink), limits) {
  if (maximum.board.rows() == state_->nursery.rows())
    state_->incumbent = maximum.board.find_all(Cell::Lizard);
}

ProofWriter::ProofWriter(ProofWriter&& other) noexcept = default;
ProofWriter& ProofWriter::operator=(ProofWriter&& other) noexcept = default;
ProofWriter::~ProofWriter() = default;

Status ProofWriter::advance(Budget& budget) {
  while (state_->status == Status::Running && !budget.spent()) {
    state_->step(budget);
    state_->hand_on();
  }
  return state_->status;
}

Status ProofWriter::run(const RunControl& control) {
  const Limit limit = work::run_within(control, [this](Budget& budget) { return advance(budget); });
  if (limit != Limit::None) state_->stop(limit);
  return state_->status;
}

Limit ProofWriter::limit() const {
  return state_->limit;
}

std::uint32_t ProofWriter::bound() const {
  return state_->bound;
}

std::string ProofWriter::reason() const {
  if (state_->status == Status::Solved)
    return "the proof shows room for at most " + counted(bound(), "lizard");
  if (state_->status == Status::Impossible)
    return "there is room for more than " + counted(bound(), "lizard");
  switch (state_->limit) {
    case Limit::OutputSize:
      return "the proof is over the limit of " + std::to_string(state_->limits.bytes >> 20) + " MB";
    case Limit::Memory: return "the proof needs more memory than the limit";
    case Limit::Time: return "the proof needs more time than the limit";
    default: return describe(state_->limit);
  }
}

}  // namespace sightline::lizards
