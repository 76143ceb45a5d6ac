// The baseline for queens completions: backtracking on the empty rows, the one with the fewest safe
// cells first, with a bit mask for each. `completion first|all FILE` prints how many it found.
// The file has no trees, and at most 64 empty rows.

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

using Columns = std::uint64_t;
using Board = std::array<Columns, 64>;  ///< The safe cells of each empty row.

struct Completion {
  bool wants_all = false;
  std::size_t size = 0;
  Board start{};
  /// For each cell of the empty rows and columns, a board of the cells that it does not see.
  std::vector<Columns> unseen{};

  std::uint64_t count(const Board& board, std::uint64_t empty_rows) const {
    if (empty_rows == 0) return 1;
    std::size_t row = 0;
    int fewest = 65;
    for (std::uint64_t rows = empty_rows; rows != 0; rows &= rows - 1) {
      const int choices = std::popcount(board[std::countr_zero(rows)]);
      if (choices >= fewest) continue;
      fewest = choices;
      row = std::countr_zero(rows);
    }
    std::uint64_t found = 0;
    Board after;
    for (Columns left = board[row]; left != 0 && (wants_all || found == 0); left &= left - 1) {
      const Columns* const kept = &unseen[((row * size) + std::countr_zero(left)) * size];
      for (std::size_t other = 0; other < size; ++other) after[other] = board[other] & kept[other];
      found += count(after, empty_rows ^ (std::uint64_t{1} << row));
    }
    return found;
  }
};

Completion read_completion(std::istream& file) {
  std::string text;
  int side = 0;
  file >> text >> side >> text;
  std::vector<int> rows;
  std::vector<bool> has_queen(side);
  std::vector<bool> diagonal_has_queen(std::size_t{4} * side);
  for (int row = 0; row < side && file >> text; ++row) {
    if (const std::size_t column = text.find('1'); column == std::string::npos) {
      rows.push_back(row);
    } else {
      has_queen[column] = diagonal_has_queen[row + column] = true;
      diagonal_has_queen[(3 * side) + row - column] = true;
    }
  }
  std::vector<int> columns;
  for (int column = 0; column < side; ++column) {
    if (!has_queen[column]) columns.push_back(column);
  }
  const auto columns_where = [&](auto is_safe) {
    Columns safe = 0;
    for (std::size_t at = 0; at < columns.size(); ++at) safe |= Columns{is_safe(columns[at])} << at;
    return safe;
  };

  Completion completion{.size = rows.size()};
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const int row = rows[index];
    completion.start[index] = columns_where([&](int column) {
      return !diagonal_has_queen[row + column] && !diagonal_has_queen[(3 * side) + row - column];
    });
    for (const int column : columns) {
      for (const int other_row : rows) {
        completion.unseen.push_back(columns_where([&](int other) {
          return other != column && std::abs(other - column) != std::abs(other_row - row);
        }));
      }
    }
  }
  return completion;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) return EXIT_FAILURE;
  std::ifstream file(argv[2]);
  Completion completion = read_completion(file);
  completion.wants_all = std::string(argv[1]) == "all";
  const std::uint64_t rows = completion.size == 0 ? 0 : ~std::uint64_t{0} >> (64 - completion.size);
  std::cout << completion.count(completion.start, rows) << '\n';
}
