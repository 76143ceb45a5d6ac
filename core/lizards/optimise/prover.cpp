#include "core/lizards/optimise/prover.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

using work::Status;

/// A nursery with up to this many open cells is bounded by all its cliques, and a larger one by its
/// segments alone.
constexpr std::uint32_t kMostCellsForCliques = 5'000;
/// Unless it is to write a proof, the prover does not make a `Subproblem` of a nursery with more
/// free cells than this. That keeps the memory that solving takes for each cell small.
constexpr std::uint32_t kMostCellsToList = 100'000;

constexpr std::array<const char*, kDirections> kSegmentNames{
    "row segment", "column segment", "diagonal segment", "diagonal segment"};

}  // namespace

std::string lizards_to_add(std::uint32_t wanted, std::uint32_t given) {
  return counted(wanted, given == 0 ? "lizard" : "more lizard");
}

Prover::Prover(SharedSegments segments, std::uint32_t lizards, std::uint64_t memory_limit_bytes,
               Aim aim)
    : segments_(std::move(segments)),
      lizards_(lizards),
      memory_limit_bytes_(memory_limit_bytes),
      aim_(aim),
      totals_(StartingCells(*segments_)->totals()),
      upper_bound_(totals_.room()) {}

Status Prover::status() const {
  if (upper_bound_ < lizards_) return Status::Impossible;
  return has_tried_all_ ? Status::Unknown : Status::Running;
}

Status Prover::advance(Budget& budget) {
  while (status() == Status::Running && !budget.spent()) {
    if (line_weights_ && !line_weights_->stalled()) {
      line_weights_->step(budget);
      upper_bound_ = std::min(upper_bound_, line_weights_->upper_bound());
    } else if (bound_ == Bound::Cliques && !tightening_.stalled()) {
      upper_bound_ = std::min(upper_bound_, tightening_.step(whole_, budget));
    } else if (parts_search_ && !parts_search_->finished() &&
               parts_search_->lower_bound() < lizards_) {
      parts_search_->step(budget);
      upper_bound_ = std::min(upper_bound_, parts_search_->upper_bound());
    } else {
      try_next_bound(budget);
    }
    peak_bytes_ = std::max(peak_bytes_, bytes());
  }
  return status();
}

bool Prover::can_list_cells() const {
  if (aim_ == Aim::Proof) return Subproblem::kBytesPerCell * totals_.cells <= memory_limit_bytes_;
  return segments_->cells() <= kMostCellsToList &&
         Subproblem::bytes_for(*segments_) <= memory_limit_bytes_;
}

void Prover::try_next_bound(Budget& budget) {
  line_weights_.reset();
  const bool is_small = can_list_cells() && totals_.cells <= kMostCellsForCliques;
  if (bound_ == Bound::Counting && !is_small) {
    bound_ = Bound::Segments;
    if (LineWeights::bytes_for(*segments_) <= memory_limit_bytes_) line_weights_.emplace(segments_);
  } else if (bound_ == Bound::Counting && aim_ != Aim::Proof) {
    // A written proof skips `Bound::Cliques`, since it is shorter if the dominated cells are
    // removed first.
    bound_ = Bound::Cliques;
    whole_ = Subproblem::of(*segments_);
  } else if (bound_ != Bound::Parts && can_list_cells()) {
    if (bound_ != Bound::Cliques) whole_ = Subproblem::of(*segments_);
    bound_ = Bound::Parts;
    parts_search_.emplace(std::exchange(whole_, {}), aim_, memory_limit_bytes_, budget);
    parts_search_->offer(incumbent_);
    upper_bound_ = std::min(upper_bound_, parts_search_->upper_bound());
  } else {
    has_tried_all_ = true;
  }
}

std::uint64_t Prover::bytes() const {
  if (line_weights_) return LineWeights::bytes_for(*segments_);
  if (parts_search_) return parts_search_->peak_bytes();
  return bound_ == Bound::Cliques ? whole_.bytes() + Relaxation::bytes_for(whole_) : 0;
}

std::string Prover::reason() const {
  const char* const cell = segments_->given_lizards() == 0 ? "free cell" : "safe cell";
  const std::string wanted = lizards_to_add(lizards_, segments_->given_lizards());
  if (totals_.cells < lizards_) {
    return "too few free cells: " + counted(totals_.cells, cell) + " for " + wanted;
  }
  std::string reason = std::string("every ") + cell + " is covered by ";
  if (bound_ == Bound::Counting) {
    reason += counted(upper_bound_, kSegmentNames[totals_.scarcest_direction()]);
    return reason + ", and a segment holds one lizard at most: too few for " + wanted;
  }
  if (!parts_search_) {
    reason += bound_ == Bound::Segments ? "lines" : "lines and cliques";
    return reason + " that together hold at most " + std::to_string(upper_bound_) +
           ": too few for " + wanted;
  }
  return "an exhaustive search of " + counted(parts_search_->nodes() + 1, "node") +
         " by the prover found no room for " + wanted;
}

}  // namespace sightline::lizards
