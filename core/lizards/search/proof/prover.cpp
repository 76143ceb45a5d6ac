#include "core/lizards/search/proof/prover.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/lizards/search/bounds/cover.hpp"
#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

namespace {

constexpr std::array<const char*, kDirections> kSegmentNames{
    "row segment", "column segment", "diagonal segment", "diagonal segment"};

}  // namespace

Prover::Prover(SharedSegments segments, std::uint32_t lizards, std::uint64_t memory_limit_bytes)
    : segments_(std::move(segments)),
      lizards_(lizards),
      memory_limit_bytes_(memory_limit_bytes),
      totals_(StartingCells(*segments_)->totals()),
      upper_bound_(totals_.room()) {}

void Prover::advance(Budget& budget) {
  while (!finished() && !budget.spent()) {
    if (line_weights_ && !line_weights_->stalled()) {
      line_weights_->advance(budget);
      upper_bound_ = std::min(upper_bound_, line_weights_->upper_bound());
    } else if (stage_ == Stage::Cliques && !tightening_.stalled()) {
      upper_bound_ = std::min(upper_bound_, tightening_.step(whole_, budget));
    } else if (bound_search_ && !bound_search_->finished() &&
               bound_search_->lower_bound() < lizards_) {
      bound_search_->step(budget);
      upper_bound_ = std::min(upper_bound_, bound_search_->upper_bound());
    } else {
      next_stage(budget);
    }
    peak_bytes_ = std::max(peak_bytes_, bytes());
  }
}

std::uint64_t Prover::bytes() const {
  if (line_weights_) return LineWeights::bytes_for(*segments_);
  if (bound_search_) return bound_search_->peak_bytes();
  return stage_ == Stage::Cliques ? whole_.bytes() + Relaxation::bytes_for(whole_) : 0;
}

void Prover::next_stage(Budget& budget) {
  const bool can_list = segments_->cells() <= kMostCellsToList &&
                        Subproblem::bytes_for(*segments_) <= memory_limit_bytes_;
  line_weights_.reset();
  bound_search_.reset();
  if (stage_ == Stage::Counting && can_list && totals_.cells <= kMostCellsForCliques) {
    stage_ = Stage::Cliques;
    whole_ = Subproblem::of(*segments_);
  } else if (stage_ == Stage::Counting) {
    stage_ = Stage::Lines;
    if (LineWeights::bytes_for(*segments_) <= memory_limit_bytes_) line_weights_.emplace(segments_);
  } else if (stage_ != Stage::Search && can_list) {
    if (stage_ == Stage::Lines) whole_ = Subproblem::of(*segments_);
    stage_ = Stage::Search;
    bound_search_.emplace(std::exchange(whole_, {}), memory_limit_bytes_, budget);
    upper_bound_ = std::min(upper_bound_, bound_search_->upper_bound());
  } else {
    stage_ = Stage::Done;
  }
}

std::string Prover::wanted() const {
  return counted(lizards_, segments_->taken().empty() ? "lizard" : "more lizard");
}

std::string Prover::reason() const {
  const char* const cell = segments_->taken().empty() ? "free cell" : "safe cell";
  if (totals_.cells < lizards_) {
    return "too few free cells: " + counted(totals_.cells, cell) + " for " + wanted();
  }
  std::string reason = std::string("every ") + cell + " is covered by ";
  if (stage_ == Stage::Counting) {
    reason += counted(upper_bound_, kSegmentNames[totals_.scarcest_direction()]);
    return reason + ", and a segment holds one lizard at most: too few for " + wanted();
  }
  if (!bound_search_) {
    reason += stage_ == Stage::Lines ? "lines" : "lines and cliques";
    return reason + " that together hold at most " + std::to_string(upper_bound_) +
           ": too few for " + wanted();
  }
  return "an exhaustive search of " + counted(bound_search_->nodes() + 1, "node") +
         " by the prover found no room for " + wanted();
}

Cover Prover::cover() const {
  if (totals_.cells < lizards_ || segments_->cells() > kMostCellsToList) return {};
  if (stage_ == Stage::Counting)
    return cover_by_direction(*segments_, totals_.scarcest_direction());
  if (line_weights_) return cover_by_lines(*segments_, *line_weights_);
  return stage_ == Stage::Cliques ? cover_by_cliques(whole_, lizards_) : Cover{};
}

}  // namespace sightline::lizards
