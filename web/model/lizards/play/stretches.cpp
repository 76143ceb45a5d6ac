#include "web/model/lizards/play/stretches.hpp"

#include <algorithm>

#include "core/lizards/puzzle/generator.hpp"

namespace sightline::web::lizards_page {

std::vector<Stretch> empty_stretches(const Nursery& board) {
  std::vector<Stretch> stretches;
  for (const bool across : {true, false}) {
    for (int line = 0; line < board.rows(); ++line) {
      const auto cell = [&](int along) {
        return across ? Square{line, along} : Square{along, line};
      };
      for (int start = 0, end = 0; start < board.rows(); start = ++end) {
        bool has_lizard = false;
        for (; end < board.rows() && board[cell(end)] != Cell::Tree; ++end) {
          has_lizard |= board[cell(end)] == Cell::Lizard;
        }
        if (end > start && !has_lizard) stretches.push_back({cell(start), cell(end - 1), across});
      }
    }
  }
  return stretches;
}

bool follows_stretch_rule(const lizards::Task& task) {
  if (task.nursery.rows() > lizards::kLargestPuzzle || count_of(task.nursery, Cell::Tree) == 0) {
    return false;
  }
  Nursery trees = task.nursery;
  std::ranges::replace(trees.cells(), Cell::Lizard, Cell::Empty);
  const std::vector<Stretch> all = empty_stretches(trees);
  const auto across = static_cast<std::size_t>(std::ranges::count(all, true, &Stretch::across));
  return across == task.lizards && all.size() == 2 * across;
}

}  // namespace sightline::web::lizards_page
