#pragma once

// The linear relaxation: a cell holds a share of a ship, a 2×2 block at most one in all, and the
// lines, the lighthouses and the fleet add up as they must. Chambolle and Pock's primal-dual method
// approaches a solution in fixed point, each time from where it last stopped. Its prices for the
// constraints need not be the best: added up exactly, any prices may prove that there is no
// solution, or none with a ship in some cell.

#include <cstdint>
#include <vector>

#include "core/base/work.hpp"
#include "core/lighthouses/solver/propagator.hpp"

namespace sightline::lighthouses {

class Relaxation {
 public:
  using Fixed = std::int32_t;
  static constexpr Fixed kOne = 1 << 14;

  explicit Relaxation(const Propagator& propagator);

  /// Iterates for some rounds, and settles the cells that the prices decide. False if they prove
  /// that there is no solution.
  bool tighten(Propagator& propagator, int rounds, Budget& budget);

  /// How much of a ship a cell holds, in parts of `kOne`.
  Fixed share(Square cell) const { return shares_[index_of(cell)]; }
  Fixed total(LineId line) const { return totals_[line]; }

 private:
  /// A constraint that some lines hold a number of `ships` between them, with its dual price.
  struct Constraint {
    Bounds ships;
    Fixed price = 0;        ///< What each of those ships pays.
    std::int64_t rate = 0;  ///< How fast the price moves: slower, the more cells it acts on.

    void move_price(std::int64_t total);
    /// The most that the ships on its lines can pay in all, if they keep to it.
    std::int64_t most_paid() const;
  };

  /// The grids have a border of water, so that every cell lies in four blocks.
  int index_of(Square cell) const { return ((cell.row + 1) * stride_) + cell.column + 1; }

  void load(const Propagator& propagator);
  void move_shares();
  void move_prices(const Propagator& propagator);
  void add_up_costs(const Propagator& propagator);
  std::int64_t slack() const;

  int rows_;
  int columns_;
  int stride_;

  std::vector<Fixed> least_;
  std::vector<Fixed> most_;
  std::vector<Fixed> shares_;
  std::vector<Fixed> ahead_;         ///< The shares, extrapolated by their last move.
  std::vector<Fixed> block_prices_;  ///< At each block's top left.
  std::vector<Fixed> costs_;         ///< All that a ship in each cell pays.

  std::vector<Fixed> totals_;      ///< Of `ahead_`, on each line.
  std::vector<Fixed> line_costs_;  ///< The part of a ship's cost that comes with each line.
  std::vector<Constraint> lines_;
  std::vector<Constraint> lighthouses_;
  Constraint fleet_;
};

}  // namespace sightline::lighthouses
