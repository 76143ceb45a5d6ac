#include "core/lizards/search/dfs/depth_first.hpp"

#include <algorithm>
#include <utility>

#include "core/base/arithmetic.hpp"

namespace sightline::lizards {
namespace {

/// `ForwardChecking` restarts after this many dead ends, plus one for each lizard, times the next
/// number of Luby's sequence.
constexpr std::uint64_t kForwardCheckingDeadEnds = 100;
/// With beliefs, it restarts after this many dead ends, times the next number of Luby's sequence.
constexpr std::uint64_t kBelievingDeadEnds = 20;
/// `LpDive` restarts after this many dead ends, times the next number of Luby's sequence.
constexpr std::uint64_t kLpDeadEnds = 80;
/// An estimate of the bytes that `LpDive` holds, for each free cell and each lizard.
constexpr std::uint64_t kDiveBytesPerCellAndLizard = 200;
/// The exhaustive attempt is set aside after this many dead ends, if another kind is behind.
constexpr std::uint64_t kExhaustiveDeadEnds = 1'000;
/// The first `LpDive` starts once plain `ForwardChecking` has used this many units of `Budget`,
/// which is enough to finish a small nursery.
constexpr std::int64_t kWorkBeforeLpDive = 100'000;

// The shares of the work that the kinds of attempt get.
constexpr std::int64_t kShareOfPlain = 1;
constexpr std::int64_t kShareOfBelieving = 4;
constexpr std::int64_t kShareOfDiving = 8;
constexpr std::int64_t kShareOfExhaustive = 100;

}  // namespace

DepthFirst::DepthFirst(SharedSegments segments, std::uint32_t wanted, const SearchOptions& options)
    : segments_(std::move(segments)),
      wanted_(wanted),
      memory_limit_bytes_(options.memory_limit_bytes),
      random_(options.seed),
      attempt_(ForwardChecking(segments_, wanted, random_.next32())),
      dead_ends_left_(kForwardCheckingDeadEnds + wanted) {
  methods_[Plain] = {kShareOfPlain, 0, 1};
  if (ExactCover::may_suit(std::get<ForwardChecking>(attempt_).totals(), wanted)) {
    methods_[Exhaustive] = {kShareOfExhaustive};
  }
  if (segments_->cells() <= Beliefs::kMostCells &&
      Beliefs::bytes_for(*segments_) <= memory_limit_bytes_ / 2) {
    methods_[Believing] = {kShareOfBelieving};
  }
  if (segments_->cells() <= kMostCellsToLookAhead &&
      kDiveBytesPerCellAndLizard * segments_->cells() * wanted <= memory_limit_bytes_ / 2) {
    methods_[Diving] = {kShareOfDiving, kWorkBeforeLpDive * kShareOfDiving / kShareOfPlain};
  }
}

Status DepthFirst::status() const {
  const Status status = with_attempt(*this, [](const auto& attempt) { return attempt.status(); });
  const bool too_large = statistics_.peak_bytes > memory_limit_bytes_;
  return status == Status::Running && too_large ? Status::Unknown : status;
}

Status DepthFirst::advance(Budget& budget, Observer* observer) {
  while (status() == Status::Running && !budget.spent()) {
    const std::int64_t before = budget.used();
    const std::optional<Event> event =
        dead_ends_left_ == 0 ? next_turn(budget) : step(budget, observer != nullptr);
    methods_[kind_].work += budget.used() - before;
    if (event && observer != nullptr) observer->on(*event);
  }
  return status();
}

std::optional<Event> DepthFirst::step(Budget& budget, bool is_observed) {
  if (kind_ == Exhaustive && !is_observed &&
      exhaustive_->hurry(budget, dead_ends_left_, statistics_)) {
    return std::nullopt;
  }
  std::optional<Event> event =
      with_attempt(*this, [&](auto& attempt) { return attempt.step(budget); });
  if (!event) return event;
  if (std::holds_alternative<DeadEnd>(*event)) --dead_ends_left_;
  if (const auto* placed = std::get_if<Placed>(&*event)) {
    ++statistics_.nodes;
    statistics_.most_lizards = std::max(statistics_.most_lizards, placed->depth);
    const std::uint64_t bytes =
        std::visit([](const auto& attempt) { return attempt.bytes(); }, attempt_) +
        (exhaustive_ ? exhaustive_->bytes() : 0);
    statistics_.peak_bytes = std::max(statistics_.peak_bytes, bytes);
  }
  return event;
}

std::optional<Event> DepthFirst::next_turn(Budget& budget) {
  if (methods_[Exhaustive].share > 0 && !exhaustive_) set_up_exhaustive(budget);
  const Kind before = std::exchange(kind_, static_cast<Kind>(next_in_turn(methods_)));
  const std::uint64_t turn = methods_[kind_].turns++;
  if (kind_ == Exhaustive) {
    dead_ends_left_ = kExhaustiveDeadEnds;
    if (before == Exhaustive) return std::nullopt;
    exhaustive_->set_aside();
  } else if (kind_ == Diving) {
    if (!root_) root_ = Lookahead::root(*segments_, budget);
    const Focus focus = turn % 2 == 0 ? Focus::LargestShare : Focus::FewestChoices;
    attempt_.emplace<LpDive>(*root_, wanted_, random_.next32(), focus);
    dead_ends_left_ = kLpDeadEnds * luby(1 + (turn / 2));
  } else {
    budget.spend(segments_->size());
    auto& attempt = attempt_.emplace<ForwardChecking>(segments_, wanted_, random_.next32());
    if (kind_ == Believing) attempt.follow_beliefs(budget);
    dead_ends_left_ =
        luby(1 + turn) * (kind_ == Plain ? kForwardCheckingDeadEnds + wanted_ : kBelievingDeadEnds);
  }
  return Restarted{++attempts_, kind_ == Exhaustive && turn > 0};
}

/// Makes the exhaustive attempt, with the likeliest cells first, or else takes its share away.
void DepthFirst::set_up_exhaustive(Budget& budget) {
  const StartingCells open(*segments_);
  const Subproblem problem = Subproblem::of(*open);
  if (!ExactCover::suits(problem, wanted_, memory_limit_bytes_ / 4)) {
    methods_[Exhaustive].share = 0;
    return;
  }
  const Beliefs beliefs(*open, random_.next32(), budget);
  std::vector<int> surprises;
  surprises.reserve(problem.size());
  for (const auto& vertex : problem.vertices) surprises.push_back(beliefs.surprise_at(vertex.cell));
  statistics_.peak_bytes += exhaustive_.emplace(ExactCover(problem, wanted_, surprises)).bytes();
}

std::vector<Square> DepthFirst::lizards() const {
  return with_attempt(*this, [](const auto& attempt) { return attempt.lizards(); });
}

}  // namespace sightline::lizards
