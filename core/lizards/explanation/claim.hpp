#pragma once

// Where a proof stands: no more than so many lizards fit on the cells that are still open. The
// steps and their rules are those of docs/proofs.md.

#include <cstdint>
#include <memory>
#include <vector>

#include "core/lizards/explanation/proof_reader.hpp"

namespace sightline::lizards {

/// What a claim holds of a cell. The first two are open.
enum class Standing : std::uint8_t {
  Open,
  Lizard,  ///< Given, or supposed.
  Tree,
  Seen,       ///< By a lizard.
  Empty,      ///< Supposed to have no lizard.
  SetAside,   ///< By `fix` or `dominate`.
  Elsewhere,  ///< In another part.
};

class Claim {
 public:
  Claim(const Nursery& nursery, const Segments& segments, std::uint32_t most);

  const Grid<Standing>& cells() const { return cells_; }
  std::uint32_t most() const { return most_; }

  /// Takes one of the two sides of a `with`, `without` or `part`. False if the step is unsound.
  bool enter(const ProofStep& fork, bool second);
  /// Takes any other step, `end` included. False if it does not hold.
  bool take(const ProofStep& step);

 private:
  /// The cover in force.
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
  /// By how much the cover's total exceeds what one lizard more than the claim would need.
  std::int64_t spare() const;

  const Segments* segments_;
  Grid<Standing> cells_;
  std::uint32_t most_;
  std::shared_ptr<const Weighing> cover_;
};

}  // namespace sightline::lizards
