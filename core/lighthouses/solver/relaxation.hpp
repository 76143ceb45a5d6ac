#pragma once

// The linear relaxation: a cell holds a fraction of a ship, a 2×2 block at most one ship in all,
// and the lines, the lighthouses and the fleet add up as they must. Chambolle and Pock's
// primal-dual method approaches a solution in fixed-point arithmetic, each time from where it last
// stopped. It gives each constraint a Lagrange multiplier, and each cell a
// reduced cost. The multipliers need not be optimal: the bound that they give is added up exactly,
// so even rough values may prove that there is no solution, or none with a ship in some cell.

#include <cstdint>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/propagator.hpp"

namespace sightline::lighthouses {

class Relaxation {
 public:
  using Fixed = std::int32_t;
  static constexpr Fixed kOne = 1 << 14;  ///< One whole ship, in the fixed-point type `Fixed`.

  explicit Relaxation(const Propagator& propagator);

  /// Improves the Lagrange multipliers for `rounds` rounds, and then marks the cells that their
  /// reduced costs decide. Returns false if the multipliers prove that there is no solution.
  bool tighten(Propagator& propagator, int rounds, Budget& budget);

  /// The fraction of a ship that `cell` holds in the relaxation, where `kOne` is a whole ship.
  Fixed share(Square cell) const { return shares_[index_of(cell)]; }
  Fixed total(LineId line) const { return totals_[line]; }

 private:
  /// A constraint that the ships on some rows and columns add up to a number within `ships`.
  struct Constraint {
    Bounds ships;
    Fixed multiplier = 0;  ///< The constraint's Lagrange multiplier.
    /// The step size for `multiplier`. It is smaller, the more cells the constraint has.
    std::int64_t rate = 0;

    void update_multiplier(std::int64_t total);
    /// The constraint's term in the Lagrangian bound: the largest value that its multiplier times
    /// its number of ships can have, with that number within `ships`.
    std::int64_t largest_term() const;
  };

  /// A cell's index in `shares_` and the other arrays of cells. They have a border of water, so
  /// that every cell lies in four 2×2 blocks.
  int index_of(Square cell) const { return ((cell.row + 1) * stride_) + cell.column + 1; }

  void load(const Propagator& propagator);
  void move_shares();
  void update_multipliers(const Propagator& propagator);
  void add_up_costs(const Propagator& propagator);
  std::int64_t slack() const;

  int rows_;
  int columns_;
  int stride_;

  std::vector<Fixed> least_;
  std::vector<Fixed> most_;
  std::vector<Fixed> shares_;
  /// Each cell's fraction of a ship, extrapolated by repeating its latest change.
  std::vector<Fixed> ahead_;
  /// The Lagrange multiplier of each 2×2 block, at the index of its top left cell.
  std::vector<Fixed> block_multipliers_;
  /// Each cell's reduced cost: the sum of the Lagrange multipliers of the constraints that it is
  /// in.
  std::vector<Fixed> costs_;

  std::vector<Fixed> totals_;  ///< For each row and column, the sum of `ahead_` over its cells.
  /// For each row and column, what it adds to its cells' reduced costs: its own Lagrange
  /// multiplier, and those of the lighthouses on it.
  std::vector<Fixed> line_costs_;
  std::vector<Constraint> lines_;
  std::vector<Constraint> lighthouses_;
  Constraint fleet_;
};

}  // namespace sightline::lighthouses
