#include "web/model/nursery/setup.hpp"

#include <algorithm>

namespace sightline::web::nursery {
namespace {

constexpr std::uint64_t kPageMemoryLimit = 512 * kMegabyte;

/// `under`, cropped or padded to `side`, with as much of `over` as fits on its top left.
Nursery layered(const Nursery& under, const Nursery& over, int side) {
  Nursery result(side, side);
  for (const Nursery* layer : {&under, &over}) {
    const int shared = std::min(side, layer->rows());
    for (int row = 0; row < shared; ++row) {
      std::ranges::copy(layer->row(row).first(shared), result.row(row).begin());
    }
  }
  return result;
}

}  // namespace

void Setup::resize(int new_side) {
  const Nursery whole = layered(uncropped, board, std::max(side(), uncropped.rows()));
  board = layered(whole, {}, new_side);
  uncropped = count_of(whole, Cell::Tree) > count_of(board, Cell::Tree) ? whole : Nursery{};
  std::ranges::replace(uncropped.cells(), Cell::Lizard, Cell::Empty);
}

void Setup::remove_lizards() {
  std::ranges::replace(board.cells(), Cell::Lizard, Cell::Empty);
  answered = false;
}

lizards::Task Setup::task() const {
  lizards::Task task{algorithm, board, lizards};
  std::ranges::replace(task.nursery.cells(), Cell::Lizard, Cell::Empty);
  return task;
}

lizards::SearchOptions Setup::options() const {
  return {.seed = seed, .memory_limit_bytes = kPageMemoryLimit, .textbook = textbook};
}

std::size_t count_of(const Nursery& board, Cell cell) {
  return static_cast<std::size_t>(std::ranges::count(board.cells(), cell));
}

Nursery with_lizards(Nursery board, std::span<const Square> squares) {
  for (const Square square : squares) board[square] = Cell::Lizard;
  return board;
}

}  // namespace sightline::web::nursery
