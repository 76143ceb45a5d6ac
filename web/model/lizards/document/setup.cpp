#include "web/model/lizards/document/setup.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "web/model/document/cropping.hpp"
#include "web/model/storage/link.hpp"

namespace sightline::web::lizards_page {
namespace {

/// The most memory that one search may use in the browser.
constexpr std::uint64_t kPageMemoryLimit = 512 * kMegabyte;

void keep_only_lizards_on(std::span<const Square> cells, Nursery& board) {
  std::ranges::replace(board.cells(), Cell::Lizard, Cell::Empty);
  for (const Square cell : cells) {
    if (board.contains(cell) && board[cell] == Cell::Empty) board[cell] = Cell::Lizard;
  }
}

}  // namespace

Setup Setup::of(lizards::Task task) {
  Setup setup;
  setup.given = task.nursery.find_all(Cell::Lizard);
  setup.board = std::move(task.nursery);
  setup.lizards = task.lizards;
  setup.algorithm = task.algorithm;
  return setup;
}

std::vector<Square> Setup::placed() const {
  std::vector<Square> cells = board.find_all(Cell::Lizard);
  std::erase_if(cells, [this](Square cell) { return is_given(cell); });
  return cells;
}

void Setup::resize(int new_side) {
  crop(board, uncropped, new_side, new_side);
}

void Setup::set(Square cell, Cell content) {
  board[cell] = content;
  std::erase(given, cell);
}

void Setup::replace_trees(Nursery trees) {
  board = std::move(trees);
  uncropped = {};
  given.clear();
}

void Setup::remove_placed_lizards() {
  keep_only_lizards_on(given, board);
  keep_only_lizards_on(given, uncropped);
  answered = false;
}

void Setup::make_lizards_given() {
  std::ranges::copy(placed(), std::back_inserter(given));
  std::ranges::sort(given);
  answered = false;
}

lizards::Task Setup::task() const {
  lizards::Task task{algorithm, board, lizards};
  keep_only_lizards_on(given, task.nursery);
  return task;
}

lizards::SearchOptions Setup::options() const {
  return {.seed = seed, .memory_limit_bytes = kPageMemoryLimit, .textbook = textbook};
}

lizards::SearchOptions Setup::watch_options() const {
  return {seed, kPageMemoryLimit, watch.textbook, watch.pruning, watch.schedule};
}

std::string Setup::fingerprint() const {
  return web::fingerprint(encode(task().nursery) + encode(lizards));
}

bool is_nursery(const Nursery& grid) {
  return grid.rows() == grid.columns() &&
         std::ranges::all_of(grid.cells(), [](Cell cell) { return cell <= Cell::Tree; });
}

bool is_sound(const lizards::Task& task) {
  return task.nursery.rows() > 0 && is_nursery(task.nursery) && task.lizards > 0 &&
         task.algorithm <= Algorithm::Annealing;
}

std::size_t count_of(const Nursery& board, Cell cell) {
  return static_cast<std::size_t>(std::ranges::count(board.cells(), cell));
}

Nursery with_lizards(Nursery board, std::span<const Square> cells) {
  for (const Square cell : cells) board[cell] = Cell::Lizard;
  return board;
}

bool same_trees(const Nursery& left, const Nursery& right) {
  return std::ranges::equal(left.cells(), right.cells(), [](Cell one, Cell other) {
    return (one == Cell::Tree) == (other == Cell::Tree);
  });
}

}  // namespace sightline::web::lizards_page
