// Three students' programs in one, chosen by -DSKILL. Each says FAIL when its time is nearly up.
//   0  brute force: any later cell that is safe
//   1  textbook: the same, but backs up when too few row segments are left for the lizards
//   2  forward checking: counts only the segments that still have a safe cell, in rows and columns

#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#ifndef SKILL
#define SKILL 0
#endif

namespace {

int n = 0;
std::string board;
std::vector<int> attackers;

void attack(int cell, int change) {
  for (const auto& [down, right] : {std::pair{0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
    int row = (cell / n) + down;
    int column = (cell % n) + right;
    for (; row < n && column >= 0 && column < n && board[(row * n) + column] != '2';
         row += down, column += right) {
      attackers[(row * n) + column] += change;
    }
  }
}

/// The segments, of rows or of columns, that have a cell from `first` on which could be used.
int segments_left(int first, bool of_rows) {
  int count = 0;
  for (int line = of_rows ? first / n : 0; line < n; ++line) {
    bool counted = false;
    for (int along = of_rows ? 0 : first / n; along < n; ++along) {
      const int cell = of_rows ? (line * n) + along : (along * n) + line;
      if (board[cell] == '2') {
        counted = false;
      } else if (!counted && cell >= first && (SKILL == 1 || attackers[cell] == 0)) {
        counted = true;
        ++count;
      }
    }
  }
  return count;
}

/// By processor time, so that a busy machine changes no score. Reading it is slow.
bool is_time_up() {
  static unsigned calls = 0;
  static bool up = false;
  if (++calls % 1024 == 0) up = std::clock() > CLOCKS_PER_SEC * 3 / 2;
  return up;
}

bool place(int first, int left) {
  if (left == 0) return true;
  if (is_time_up()) return false;
  for (int cell = first; cell < n * n; ++cell) {
    if (board[cell] != '0' || attackers[cell] > 0) continue;
    if (SKILL >= 1 && segments_left(cell, true) < left) return false;
    if (SKILL >= 2 && segments_left(cell, false) < left) return false;
    board[cell] = '1';
    attack(cell, 1);
    if (place(cell + 1, left - 1)) return true;
    attack(cell, -1);
    board[cell] = '0';
  }
  return false;
}

}  // namespace

int main() {
  std::ifstream input("input.txt");
  std::string word;
  int wanted = 0;
  input >> word >> n >> wanted;
  while (input >> word) board += word;
  attackers.resize(board.size());
  const bool solved = place(0, wanted);
  std::ofstream output("output.txt");
  output << (solved ? "OK\n" : "FAIL\n");
  for (int row = 0; solved && row < n; ++row) output << board.substr(row * n, n) << '\n';
}
