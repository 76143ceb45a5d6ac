#pragma once

// What is left to prove at some point of a proof: that no more than a number of lizards fit on the
// cells that are still open. It checks each step by the rules of docs/reference/proofs.md.

#include <cstdint>
#include <memory>
#include <vector>

#include "core/lizards/proof/proof_reader.hpp"

namespace sightline::lizards {

/// What has become of a cell at some point of a proof. `Open` and `Lizard` both count as open.
enum class Standing : std::uint8_t {
  Open,
  Lizard,  ///< Has a lizard, which the task gives or the proof supposes.
  Tree,
  Seen,       ///< Seen by a lizard, and so closed.
  Empty,      ///< Supposed to have no lizard.
  SetAside,   ///< Closed by a `fix` or `dominate` step of the proof.
  Elsewhere,  ///< Left to another branch of the proof by a `part` step.
};

class Claim {
 public:
  Claim(const Nursery& nursery, const Segments& segments, std::uint32_t most);

  const Grid<Standing>& cells() const { return cells_; }
  std::uint32_t most() const { return most_; }

  /// Goes into the first or the second side of a `with`, `without` or `part` step. Returns false if
  /// the step is unsound.
  bool enter(const ProofStep& fork, bool second);
  /// Applies a `cover`, `fix`, `dominate` or `end` step. Returns false if it does not hold.
  bool take(const ProofStep& step);

 private:
  /// What the latest `cover` step gave: the weight that stands for one lizard, the sum of its
  /// groups' weights, and the weight that lies on each cell.
  struct Weighing {
    std::int64_t unit = 0;
    std::int64_t weights = 0;
    Grid<std::int32_t> load;
  };

  bool is_open(Square cell) const { return cells_[cell] <= Standing::Lizard; }
  void close(Square cell, Standing why);
  void for_each_seen(Square cell, auto visit) const;
  void suppose_lizard(Square cell);
  bool weigh(const ProofStep& cover);
  bool fix(const std::vector<Square>& cells);
  bool dominate(Square kept, Square closed);
  std::int64_t shortfall(Square cell) const;
  /// The upper bound from the latest cover, minus `most_` + 1 lizards, in parts of the cover's
  /// unit. The claim is proved if this is negative.
  std::int64_t spare() const;

  const Segments* segments_;
  Grid<Standing> cells_;
  std::uint32_t most_;
  std::shared_ptr<const Weighing> cover_;
};

}  // namespace sightline::lizards
