#pragma once

// Simulated annealing (Kirkpatrick, Gelatt and Vecchi) over safe placements. A move puts a lizard
// on a cell and evicts the k lizards that see it, so the score gets worse by k - 1. A gain is
// always taken, a swap about half the time, and a loss by Metropolis's rule, with the chance
// e^(-loss / temperature). The board is safe throughout, and solved when it has p lizards.

#include <cstdint>
#include <variant>
#include <vector>

#include "core/base/random.hpp"
#include "core/base/unshared.hpp"
#include "core/lizards/search/annealing/cooling.hpp"
#include "core/lizards/search/annealing/listed_board.hpp"
#include "core/lizards/search/annealing/swept_board.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

class alignas(kCacheBlock) Annealing final : public Search {
 public:
  /// Whether a search that has long found no placement starts to prefer the cells that the linear
  /// relaxation uses. See `prices_of`.
  enum class Prices : std::uint8_t { Heeded, Ignored };

  Annealing(SharedSegments segments, std::uint32_t wanted, std::uint64_t seed,
            Prices prices = Prices::Heeded);

  std::unique_ptr<Search> clone() const override { return std::make_unique<Annealing>(*this); }
  Status advance(Budget& budget, Observer* observer) override;
  std::vector<Square> lizards() const override;
  Statistics statistics() const override;

  /// The cells of the lizards in the best placement so far.
  std::vector<Square> best() const;
  std::uint32_t best_size() const { return std::max(saved_size_, size()); }

  /// Keeps lizards from moving to `cell`. The maximiser forbids dominated cells.
  void forbid(Square cell) {
    std::visit([cell](auto& board) { board.forbid(cell); }, board_);
  }

 private:
  std::uint32_t size() const {
    return std::visit([](const auto& board) { return board.size(); }, board_);
  }
  /// The lizards that an observer sees on the board, the given ones included.
  std::uint32_t score() const { return size() + segments_->given_lizards(); }

  // In these, `board` is the one that `board_` holds.
  Status anneal(auto& board, Budget& budget, Observer* observer);
  void sweep_row(auto& board, Budget& budget, Observer* observer);
  int choose_column(const auto& board, LinePieces::Span segment);
  void try_move(auto& board, int column, Budget& budget, Observer* observer);
  std::uint32_t swaps_taken_to(const auto& board, int column) const;
  MoveTried report(const auto& board, int column) const;
  void report_refusal(const auto& board, Observer& observer) const;
  /// Moves the cooling schedule on, and does what that asks of the board.
  Cooling::Change end_sweep(auto& board, Budget& budget);
  void set_prices(const auto& board, Budget& budget);
  void save_best(const auto& board);

  bool accepts_loss(int worsening);
  void skip_to_next_loss();

  SharedSegments segments_;
  std::variant<SweptBoard, ListedBoard> board_;
  std::uint32_t wanted_;
  Random random_;
  Cooling cooling_;
  /// The lizards that the last long run left, while `cooling_` tries its short runs.
  std::vector<Word> set_aside_;
  bool wants_prices_;
  /// The penalty of each cell, by the board's `number_of`. It is empty while there are none.
  std::vector<std::int16_t> prices_;
  std::uint32_t chance_;  ///< The chance of accepting a move that loses one lizard, out of 2^32.
  int column_ = 0;        ///< The column at which the sweep goes on along its current row.
  /// The number of cells from the start of the sweep's row to the next cell at which a move that
  /// loses lizards is tried.
  std::int64_t next_loss_ = 0;
  bool just_saved_ = false;
  std::uint32_t saved_size_ = 0;
  std::vector<Word> saved_;
  std::uint64_t moves_ = 0;
};

}  // namespace sightline::lizards
