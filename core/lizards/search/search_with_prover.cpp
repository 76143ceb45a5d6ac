#include "core/lizards/search/search_with_prover.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/lizards/search/bfs/breadth_first.hpp"
#include "core/lizards/search/exact_cover.hpp"
#include "core/lizards/search/relay.hpp"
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
/// The first turn of BFS gets this many more units of `Budget` for each state of its first beam,
/// since it builds a whole beam even on an easy nursery.
constexpr std::int64_t kHeadStartPerState = 300;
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

}  // namespace

SearchWithProver::SearchWithProver(Algorithm algorithm, SharedSegments segments,
                                   std::uint32_t wanted, const SearchOptions& options)
    : algorithm_(algorithm),
      segments_(std::move(segments)),
      wanted_(wanted),
      turn_length_(kFirstTurn),
      turn_left_(kFirstTurn + (kHeadStartPerCell * segments_->cells())) {
  const std::uint64_t eighth = options.memory_limit_bytes / 8;
  if (!options.textbook) {
    status_ = prover_.emplace(segments_, wanted, eighth * kEighthsForProver).status();
    if (status_ == Status::Impossible) return;
  }
  SearchOptions own = options;
  own.memory_limit_bytes = eighth * kEighthsForSearch;
  search_ = make_search(algorithm, segments_, wanted, own);
  if (algorithm == Algorithm::Bfs) {
    turn_left_ += kHeadStartPerState *
                  static_cast<std::int64_t>(BreadthFirst::first_width(segments_->side()));
  }
}

Status SearchWithProver::advance(Budget& budget, Observer* observer) {
  while (status_ == Status::Running && !budget.spent()) take_turn(budget, observer);
  return status_;
}

void SearchWithProver::take_turn(Budget& budget, Observer* observer) {
  Budget slice(std::min(budget.left(), turn_left_));
  if (provers_turn_ && prover_) {
    const Status proved = prover_->advance(slice);
    provers_peak_bytes_ = prover_->peak_bytes();
    if (proved == Status::Impossible) {
      // The search cannot have placed what the prover has ruled out.
      assert(search_->statistics().most_lizards < wanted_);
      status_ = proved;
    } else if (proved == Status::Unknown) {
      prover_.reset();
      turn_left_ = 0;
    }
  } else {
    Relay relay(observer, budget, slice);
    status_ = search_->advance(slice, relay.if_wanted());
    if (status_ != Status::Running) prover_.reset();
  }
  budget.spend(slice.used());
  turn_left_ -= slice.used();
  if (turn_left_ <= 0 && status_ == Status::Running) next_turn();
}

/// Switches between the search and the prover. The prover gets a large share of the work only while
/// its upper bound is near enough to the lizards asked for to promise a proof, and DFS is not
/// likely to be quicker by `ExactCover`.
void SearchWithProver::next_turn() {
  provers_turn_ = !provers_turn_ && prover_;
  if (provers_turn_) {
    const bool is_promising =
        prover_->upper_bound() - wanted_ <= kPromisingSlack &&
        !(algorithm_ == Algorithm::Dfs && ExactCover::may_suit(prover_->totals(), wanted_));
    const int ratio = algorithm_ == Algorithm::Annealing ? kTurnRatioOfAnnealing : kTurnRatio;
    turn_left_ = turn_length_ / (is_promising ? ratio : kTurnRatioWhenUnpromising);
  } else {
    turn_length_ = std::min(turn_length_ * 2, kLongestTurn);
    turn_left_ = turn_length_;
  }
}

std::string SearchWithProver::why_impossible() const {
  if (prover_) return prover_->reason();
  const std::string lizards = lizards_to_add(wanted_, segments_->given_lizards());
  if (wanted_ > segments_->cells()) {
    return "too few free cells: " + std::to_string(segments_->cells()) + " for " + lizards;
  }
  // Annealing exhausts nothing. It ends so only if the cells leave it no move to make.
  if (algorithm_ == Algorithm::Annealing) return "too few safe cells to keep " + lizards + " apart";
  return "an exhaustive search of " + counted(search_->statistics().nodes, "node") + " by " +
         std::string(name_of(algorithm_)) + " found no room for " + lizards;
}

Statistics SearchWithProver::statistics() const {
  Statistics statistics = search_ ? search_->statistics() : Statistics{};
  statistics.peak_bytes += provers_peak_bytes_;
  return statistics;
}

}  // namespace sightline::lizards
