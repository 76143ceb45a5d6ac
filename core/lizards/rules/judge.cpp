#include "core/lizards/rules/judge.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <stdexcept>
#include <string>

#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

constexpr std::array<Square, 8> kSteps{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// Calls `visit` with each cell on the way out from `from`, until it returns false.
template <typename Visit>
void for_each_cell_in_sight(const Nursery& board, Square from, Visit visit) {
  for (const Square step : kSteps) {
    Square at{from.row + step.row, from.column + step.column};
    while (board.contains(at) && board[at] != Cell::Tree && visit(at)) {
      at = {at.row + step.row, at.column + step.column};
    }
  }
}

std::string size_of(const Nursery& board) {
  return std::to_string(board.rows()) + "x" + std::to_string(board.columns());
}

std::string line_through(Clash clash) {
  if (clash.first.row == clash.second.row) return "a row";
  return clash.first.column == clash.second.column ? "a column" : "a diagonal";
}

bool only_adds_lizards(const Nursery& nursery, const Nursery& answer) {
  // No early exit, so that the compiler uses vector instructions.
  const auto before = nursery.cells();
  const auto after = answer.cells();
  std::uint8_t changed = 0;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const Cell allowed = before[index] == Cell::Empty ? Cell::Lizard : before[index];
    changed |= static_cast<std::uint8_t>(after[index] != before[index] && after[index] != allowed);
  }
  return changed == 0;
}

void add_changes(const Nursery& nursery, const Nursery& answer, std::vector<Fault>& faults) {
  if (only_adds_lizards(nursery, answer)) return;
  std::vector<Square> removed;
  std::vector<Square> added;
  const auto before = nursery.cells();
  const auto after = answer.cells();
  for (std::size_t index = 0; index < before.size(); ++index) {
    if (before[index] == after[index]) continue;
    if (faults.size() + removed.size() + added.size() == kMostFaultsOfAKind) break;
    const Square cell = nursery.square_at(index);
    if (before[index] == Cell::Tree && after[index] == Cell::Lizard) {
      faults.push_back({"a lizard replaces the tree at " + to_string(cell), {cell}});
    } else if (before[index] == Cell::Tree) {
      removed.push_back(cell);
    } else if (after[index] == Cell::Tree) {
      added.push_back(cell);
    } else if (before[index] == Cell::Lizard) {
      faults.push_back({"the given lizard at " + to_string(cell) + " is gone", {cell}});
    }
  }
  if (removed.size() == 1 && added.size() == 1) {
    faults.push_back(
        {"a tree was moved from " + to_string(removed[0]) + " to " + to_string(added[0]),
         {removed[0], added[0]}});
    return;
  }
  for (const Square cell : removed) {
    faults.push_back({"the tree at " + to_string(cell) + " was removed", {cell}});
  }
  for (const Square cell : added) {
    faults.push_back({"a tree was added at " + to_string(cell), {cell}});
  }
}

}  // namespace

std::vector<Clash> find_clashes(const Nursery& board, std::size_t limit) {
  // One pass in reading order. Each column and diagonal remembers the row of its last lizard,
  // counted from 1, until a tree clears it.
  const int columns = board.columns();
  const std::size_t lines = board.rows() + columns;
  std::vector<std::uint16_t> last_rows(3 * lines);
  std::vector<Clash> clashes;
  for (int row = 0; row < board.rows() && clashes.size() < limit; ++row) {
    const Cell* const cells = board.row(row).data();
    struct Lines {
      int slope;
      std::uint16_t* by_column;
    };
    const std::array<Lines, 3> above{{{0, last_rows.data()},
                                      {1, &last_rows[lines + board.rows() - row]},
                                      {-1, &last_rows[(2 * lines) + row]}}};
    const bool has_tree = board.next_in_row(Cell::Tree, {row, 0}) < columns;
    int before = -1;
    board.for_each_in_row(Cell::Lizard, row, [&](Square lizard) {
      const int column = lizard.column;
      if (before >= 0 && std::find(cells + before, cells + column, Cell::Tree) == cells + column) {
        clashes.push_back({{row, before}, lizard});
      }
      before = column;
      for (const auto [slope, by_column] : above) {
        if (const int last = by_column[column] - 1; last >= 0) {
          clashes.push_back({{last, column - (slope * (row - last))}, lizard});
        }
        by_column[column] = static_cast<std::uint16_t>(row + 1);
      }
    });
    if (!has_tree) continue;
    for (const Lines& each : above) {
      // Without a branch, so that the compiler uses vector instructions.
      for (int column = 0; column < columns; ++column) {
        each.by_column[column] *= std::uint16_t{cells[column] != Cell::Tree};
      }
    }
  }
  clashes.resize(std::min(clashes.size(), limit));
  return clashes;
}

std::optional<std::string> conflict_among_givens(const Nursery& nursery, std::uint32_t lizards) {
  const std::size_t given = count_of(Cell::Lizard, nursery);
  if (given == 0) return std::nullopt;
  if (const std::vector<Clash> clashes = find_clashes(nursery, 1); !clashes.empty()) {
    return "the lizards at " + to_string(clashes[0].first) + " and " +
           to_string(clashes[0].second) + " already see each other";
  }
  if (given <= lizards) return std::nullopt;
  return "the board already has " + counted(given, "lizard") + ", more than " +
         std::to_string(lizards);
}

std::vector<Square> squares_seen_from(const Nursery& board, Square from) {
  std::vector<Square> seen;
  for_each_cell_in_sight(board, from, [&](Square cell) {
    seen.push_back(cell);
    return true;
  });
  return seen;
}

Grid<std::uint8_t> safe_cells(const Nursery& board) {
  Grid<std::uint8_t> safe(board.rows(), board.columns());
  std::ranges::transform(board.cells(), safe.cells().begin(),
                         [](Cell cell) { return cell == Cell::Empty; });
  for (const Square lizard : board.find_all(Cell::Lizard)) {
    // Stop at the next lizard, since the rest of the line is marked when that lizard is visited.
    for_each_cell_in_sight(board, lizard, [&](Square cell) {
      safe[cell] = 0;
      return board[cell] != Cell::Lizard;
    });
  }
  return safe;
}

std::vector<Fault> judge(const Nursery& nursery, std::uint32_t lizards, const Nursery& answer) {
  if (answer.rows() != nursery.rows() || answer.columns() != nursery.columns()) {
    return {{"the board is " + size_of(answer) + ", expected " + size_of(nursery), {}}};
  }
  std::vector<Fault> faults;
  add_changes(nursery, answer, faults);
  const std::size_t placed = count_of(Cell::Lizard, answer);
  if (placed != lizards) {
    faults.push_back({"the number of lizards is " + std::to_string(placed) + ", expected " +
                          std::to_string(lizards),
                      {}});
  }
  for (const Clash clash : find_clashes(answer, kMostFaultsOfAKind)) {
    faults.push_back({"the lizards at " + to_string(clash.first) + " and " +
                          to_string(clash.second) + " see each other along " + line_through(clash),
                      {clash.first, clash.second}});
  }
  return faults;
}

Nursery judged(const Nursery& nursery, Nursery board, std::uint32_t total) {
  const std::vector<Fault> faults = judge(nursery, total, board);
  if (!faults.empty())
    throw std::logic_error("the judge refused a placement: " + faults[0].message);
  return board;
}

void judge_change(Nursery& board, std::span<const Square> before, std::span<const Square> after) {
  std::vector<Square> gone;
  std::vector<Square> come;
  std::ranges::set_difference(before, after, std::back_inserter(gone));
  std::ranges::set_difference(after, before, std::back_inserter(come));
  bool is_right = gone.size() == come.size();
  for (const Square cell : gone) board[cell] = Cell::Empty;
  for (const Square cell : come) {
    is_right = is_right && std::exchange(board[cell], Cell::Lizard) == Cell::Empty;
    for_each_cell_in_sight(board, cell, [&](Square seen) {
      is_right = is_right && board[seen] != Cell::Lizard;
      return is_right;
    });
  }
  if (!is_right) throw std::logic_error("the judge refused a change of placement");
}

Nursery judged_board(const Nursery& nursery, std::span<const Square> added, std::uint32_t total) {
  Nursery board = nursery;
  for (const Square cell : added) board[cell] = Cell::Lizard;
  return judged(nursery, std::move(board), total);
}

}  // namespace sightline::lizards
