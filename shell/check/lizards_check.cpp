// lizards-check INPUT PROOF: checks a proof that at most K lizards fit in a nursery, and prints K.
//
// This file is all that has to be trusted. It shares no code with the solver, uses only the
// standard library and whole numbers, and takes nothing in a proof as true. To build it alone:
//
//     c++ -std=c++20 -O2 lizards_check.cpp -o lizards-check
//
//
// WHAT IS PROVED
//
// A nursery is a square grid, in which each cell is empty, holds a tree, or holds a given lizard.
// Two cells SEE each other if they are on one row, column or diagonal with no tree between them.
// A PLACEMENT is a set of cells without trees, no two of which see each other. The proof shows:
//
//     No placement that includes all the given lizards has more than K cells.
//
//
// HOW
//
// The checker holds a CLAIM: "no placement on the OPEN cells has more than M lizards". At first M
// is K, and every cell is open but the trees and the cells that a given lizard sees. A placement
// that includes the given lizards uses only those cells, so this claim implies the statement above.
//
// A step of the proof either shows that the claim is true, or replaces it by one or two claims that
// imply it. Of two, one waits on a stack. The proof holds when no claim is left.
//
// with C, without C
//     A placement has a lizard on C or it does not. If it has, it uses no cell that C sees; if not,
//     it does not use C. So the claim follows from two with the same M: one in which the cells that
//     C sees are closed, and one in which C is closed. The step's name says which is proved first.
//
// part N CELLS
//     CELLS divides the open cells in two: those that it lists, and the rest. If at most N lizards
//     fit on the first part and at most M - N on the second, then at most M fit on both together.
//     That is so even if the two parts see each other.
//
// dominate U V
//     U is open and sees V, and V sees every other open cell that U sees. Then a lizard on V can
//     move to U: no lizard is on U or sees U, for it would have seen V. So some largest placement
//     does not use V, and V is closed.
//
// cover UNIT TERMS
//     This changes no claim, but sets up the sum that `end` and `fix` use. A CLIQUE is a set of
//     cells that all see each other, so it holds at most one lizard. A term gives a clique a weight
//     W. It adds W to the LOAD of each cell of the clique, and has a COST of W.
//
//     In version 2, a term may instead join k cliques, for k of 2 or more. It adds W to a cell's
//     load once for every two of them that have the cell, and costs W * floor(k / 2). No two
//     lizards are in one clique, so there are at most floor(k / 2) such pairs among all of them.
//
//     Either way, a term puts no more load under the lizards of a placement than it costs.
//
//     An open cell's SHORTFALL is what its load lacks of UNIT, and its EXCESS is what its load has
//     over UNIT, so that UNIT = load + shortfall - excess. The cover's TOTAL is the cost of all its
//     terms plus the shortfall of all open cells. Adding up over the L lizards of any placement:
//
//         L * UNIT  <=  TOTAL - (shortfall of the open cells with no lizard)
//                             - (excess of the cells with a lizard)                          (*)
//
//     This holds whatever the weights are. Badly chosen ones only make TOTAL too large to help.
//
// end
//     If TOTAL < (M + 1) * UNIT, then L <= M by (*), and the claim is true.
//
// fix CELLS
//     A lizard on C keeps lizards off the cells that C sees. So (*) takes from TOTAL at least C's
//     excess and the shortfall of those cells, which together are C's WASTE. If TOTAL - WASTE <
//     (M + 1) * UNIT, no placement that uses C can break the claim, and C is closed.
//
// clash A B
//     Two given lizards see each other. No placement includes both, so the statement is true of any
//     K, and the whole proof ends.
//
// given G
//     At least G lizards are given. This is checked and reported, and changes no claim.
//
//
// WHERE TO LOOK
//
//     1. Limits, and why no sum overflows     5. The open cells
//     2. The nursery, and who sees whom       6. The cover
//     3. Reading the input file               7. The steps
//     4. Reading the proof                    8. The program
//
// docs/reference/proofs.md has the syntax, and an example of each step.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#ifndef SIGHTLINE_VERSION
#define SIGHTLINE_VERSION "(built alone)"
#endif

namespace check {

/// Every check in this file goes through here. One that fails stops the program, with its message.
void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

// -------------------------------------------------------------------------------------------------
// 1. Limits, and why no sum overflows
//
// A file that goes past a limit is refused, so a limit can never make a false proof pass.
//
// A nursery with its border has under 2^27 cells, so an `int` can number them. All else is a
// `Number`, which holds up to 2^63 - 1:
//
//     (M + 1) * UNIT          is at most 2^32 * 2^20.
//     The cost of a term      is at most 2^20 * 32.
//     The cost of a cover     is checked against 2^60 after each term.
//     The load of a cell      is at most the cost of the cover, and so is its excess.
//     A sum of shortfalls     is under 2^27 * 2^20.
//
// So TOTAL and WASTE are under 2^61.
// -------------------------------------------------------------------------------------------------

using Number = std::int64_t;

constexpr Number kLargestSide = 10'000;
/// The largest number of lizards that an input file or a proof may give.
constexpr Number kLargestCount = (Number{1} << 32) - 1;
/// The largest UNIT of a `cover` step, which is the weight that stands for one lizard. No term's
/// weight may be above its cover's UNIT.
constexpr Number kLargestUnit = Number{1} << 20;
constexpr Number kLargestCoverCost = Number{1} << 60;
constexpr int kMostCliquesInTerm = 64;
constexpr std::size_t kLargestInputBytes = std::size_t{256} << 20;

/// The stack of claims still to be proved may hold one for each cell without a tree, and this many
/// more. A useful proof needs no more, and the limit keeps memory in proportion to the nursery.
constexpr std::size_t kExtraWaitingClaims = 64;

// -------------------------------------------------------------------------------------------------
// 2. The nursery, and who sees whom
// -------------------------------------------------------------------------------------------------

constexpr char kGiven = '1';
constexpr char kTree = '2';

/// One of the four kinds of line: its letter in a proof, and the move to its next cell.
struct Direction {
  char letter;
  int rows;
  int columns;
};

constexpr std::array<Direction, 4> kDirections = {{
    {'r', 0, 1},   // row
    {'c', 1, 0},   // column
    {'d', 1, 1},   // diagonal
    {'a', 1, -1},  // antidiagonal
}};

/// The grid, inside a border of trees. Every walk along a line stops at a tree, so none can leave
/// the grid. A cell is named by its index in `cells`.
struct Nursery {
  int side = 0;
  std::string cells;  ///< '0', '1' or '2', row by row. Rows and columns 1 to `side` are the grid.

  int width() const { return side + 2; }
  int size() const { return static_cast<int>(cells.size()); }
  int at(int row, int column) const { return (row * width()) + column; }
  bool is_tree(int cell) const { return cells[cell] == kTree; }
  bool is_given(int cell) const { return cells[cell] == kGiven; }

  /// What to add to a cell's index to move by so many rows and columns.
  int stride(int rows, int columns) const { return (rows * width()) + columns; }

  /// Calls `visit` with each cell that `cell` sees along one line, on both sides of it.
  void for_each_seen_along(int cell, Direction direction, auto visit) const {
    const int step = stride(direction.rows, direction.columns);
    for (int seen = cell + step; !is_tree(seen); seen += step) visit(seen);
    for (int seen = cell - step; !is_tree(seen); seen -= step) visit(seen);
  }

  /// Calls `visit` once with each cell that `cell` sees.
  void for_each_seen(int cell, auto visit) const {
    for (const Direction& direction : kDirections) for_each_seen_along(cell, direction, visit);
  }

  /// Whether two cells without trees see each other. A cell does not see itself.
  bool sees(int cell, int other) const {
    if (cell == other) return false;
    // Walk from one towards the other. If they share no line, the walk misses and ends at a tree.
    const int rows_apart = (other / width()) - (cell / width());
    const int columns_apart = (other % width()) - (cell % width());
    const int step = stride(std::clamp(rows_apart, -1, 1), std::clamp(columns_apart, -1, 1));
    while (cell != other && !is_tree(cell)) cell += step;
    return cell == other;
  }
};

// -------------------------------------------------------------------------------------------------
// 3. Reading the input file
//
// The file has a line with BFS, DFS or SA, a line with the side n, a line with a number of lizards
// p, and n rows of n cells. Only the grid matters here. The rest of this section allows for how
// editors and spreadsheets save it, and refuses whatever `lizards` might read as another grid.
// -------------------------------------------------------------------------------------------------

bool contains(std::string_view text, std::string_view piece) {
  return text.find(piece) != std::string_view::npos;
}

bool consists_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

/// Rewrites UTF-16 as one byte for each code unit. Only ASCII means anything in an input file, so
/// the byte order mark and a no-break space become spaces, and all else outside ASCII becomes 0x80.
void narrow_utf16(std::string& bytes, bool is_big_endian) {
  const std::size_t units = bytes.size() / 2;
  for (std::size_t index = 0; index < units; ++index) {
    const int first = static_cast<unsigned char>(bytes[2 * index]);
    const int second = static_cast<unsigned char>(bytes[(2 * index) + 1]);
    const int code = is_big_endian ? (first * 256) + second : (second * 256) + first;
    const bool is_space = code == 0xFEFF || code == 0xA0;
    bytes[index] = is_space ? ' ' : static_cast<char>(std::min(code, 0x80));
  }
  bytes.resize(units);
}

void replace_with_spaces(std::string& text, std::string_view piece) {
  for (auto at = text.find(piece); at != std::string::npos; at = text.find(piece, at)) {
    text.replace(at, piece.size(), piece.size(), ' ');
  }
}

/// The file with one byte for each ASCII character, and plain spaces for the invisible characters.
std::string plain_text(std::string bytes) {
  const bool is_big_endian = bytes.starts_with("\xFE\xFF");
  if (is_big_endian || bytes.starts_with("\xFF\xFE")) narrow_utf16(bytes, is_big_endian);

  // DOS tools end a file with Ctrl-Z, and C programs sometimes write a string's closing zero.
  while (bytes.ends_with('\x1A') || bytes.ends_with('\0')) bytes.pop_back();
  require(bytes.find('\0') == std::string::npos,
          "expected text: UTF-8, or UTF-16 with a byte order mark");

  // A no-break space is two bytes in UTF-8, and one in the code pages of Windows. `lizards` reads
  // a whole file as UTF-8 if it has that byte order mark or is valid throughout. Where other bytes
  // outside ASCII leave that in doubt, a row could be taken for a title, so the file is refused.
  using namespace std::string_view_literals;
  constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";
  const bool is_marked = bytes.starts_with(kUtf8Mark);
  bool has_utf8_spaces = false;
  for (const std::string_view space : {kUtf8Mark, "\xC2\xA0"sv, "\xE2\x80\xAF"sv}) {
    has_utf8_spaces = has_utf8_spaces || contains(bytes, space);
    replace_with_spaces(bytes, space);
  }
  if (!has_utf8_spaces) replace_with_spaces(bytes, "\xA0");
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  require(!has_utf8_spaces || is_marked || std::all_of(bytes.begin(), bytes.end(), is_ascii),
          "has no-break spaces beside other letters outside ASCII; expected plain spaces, or a "
          "byte order mark");
  return bytes;
}

/// A word in lower case. A spreadsheet's "2.0", "2.00" or "2.00E+00" becomes "2".
std::string plain_word(std::string_view written) {
  std::string word(written);
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  const std::string_view after_first = std::string_view(word).substr(1);
  if (after_first == ".0" || after_first == ".00" || after_first == ".00e+00") word.resize(1);
  return word;
}

/// Takes the next line that has words on it off the front of `text`, and returns them with one
/// space between each two. Adds the line ends that it passes to `line_number`.
std::string take_line(std::string_view& text, Number& line_number) {
  constexpr std::string_view kSeparators = " \t\v\f,;\"\r\n";
  std::string words;
  while (!text.empty()) {
    if (text[0] == '\r' || text[0] == '\n') {
      if (!words.empty()) break;
      if (!text.starts_with("\r\n")) ++line_number;  // CRLF is counted at its LF.
    }
    const std::string_view word = text.substr(0, text.find_first_of(kSeparators));
    if (word.empty()) {
      text.remove_prefix(1);
      continue;
    }
    if (!words.empty()) words += ' ';
    words += plain_word(word);
    text.remove_prefix(word.size());
  }
  require(!words.empty(), "the file ends early, expected BFS, DFS or SA, then n, p and n rows");
  return words;
}

/// The line without its spaces, and without the bytes that are not ASCII.
std::string ascii_letters_of(std::string line) {
  std::erase_if(line, [](unsigned char letter) { return letter == ' ' || letter >= 0x80; });
  return line;
}

bool is_algorithm(std::string_view line) {
  return line == "bfs" || line == "dfs" || line == "sa";
}

/// Takes any titles, and the line that names the algorithm. A line that is such a name apart from
/// spaces or strange characters is refused, since `lizards` might start reading there.
void take_algorithm(std::string_view& text, Number& line_number) {
  std::string line = take_line(text, line_number);
  while (!is_algorithm(ascii_letters_of(line))) line = take_line(text, line_number);
  require(is_algorithm(line), "expected only BFS, DFS or SA");
}

/// Takes a line that has only a whole number, from 1 to `most`.
Number take_number(std::string_view& text, Number& line_number, Number most,
                   const char* otherwise) {
  std::string digits = take_line(text, line_number);
  if (digits.ends_with(".0")) digits.resize(digits.size() - 2);
  // Ten digits are enough for any `most`, and too few to overflow.
  require(!digits.empty() && digits.size() <= 10 && consists_of(digits, "0123456789"), otherwise);
  const Number number = std::stoll(digits);
  require(number >= 1 && number <= most, otherwise);
  return number;
}

/// Takes a line of the grid, without the spaces between its cells.
std::string take_row(std::string_view& text, Number& line_number) {
  std::string row = take_line(text, line_number);
  std::erase(row, ' ');
  return row;
}

/// Whether a line above the grid is plainly not a damaged row: it does not start like a number, and
/// at most half of it is 0, 1 and 2.
bool is_title(const std::string& line) {
  if (ascii_letters_of(line).find_first_of("012+") == 0) return false;
  const auto is_cell = [](char letter) { return letter >= '0' && letter <= '2'; };
  return 2 * std::ranges::count_if(line, is_cell) <= std::ssize(line);
}

/// Takes any titles and then the grid. Of a larger grid, the top-left `side` by `side` cells count.
Nursery take_grid(std::string_view& text, Number& line_number, int side) {
  Nursery nursery{side, {}};
  nursery.cells.append(nursery.width(), kTree);
  for (int index = 0; index < side; ++index) {
    std::string row = take_row(text, line_number);
    while (index == 0 && is_title(row)) row = take_row(text, line_number);
    require(consists_of(row, "012"), "expected only the cells 0, 1 and 2");
    require(std::ssize(row) >= side, "the row is short, expected n cells");
    nursery.cells += kTree;
    nursery.cells.append(row, 0, side);
    nursery.cells += kTree;
  }
  nursery.cells.append(nursery.width(), kTree);
  return nursery;
}

/// Reads the input file. Pass `line_number` as 1: if the file is refused, it is left at the faulty
/// line.
Nursery read_nursery(std::string bytes, Number& line_number) {
  const std::string whole_text = plain_text(std::move(bytes));
  std::string_view text = whole_text;
  take_algorithm(text, line_number);
  const Number side =
      take_number(text, line_number, kLargestSide, "expected n, a whole number from 1 to 10000");
  take_number(text, line_number, kLargestCount, "expected p, a whole number from 1 to 4294967295");
  return take_grid(text, line_number, static_cast<int>(side));
}

// -------------------------------------------------------------------------------------------------
// 4. Reading the proof
// -------------------------------------------------------------------------------------------------

/// Reads the words and numbers of a proof a character at a time. It keeps none of them, because a
/// proof may be larger than memory.
class Scanner {
 public:
  explicit Scanner(std::streambuf& file) : file_(file) {}

  Number line_number() const { return line_number_; }

  /// Takes `letter` if it is the very next character.
  bool take(char letter) {
    if (peek() != letter) return false;
    advance();
    return true;
  }

  /// Skips spaces. Returns whether this line has another item, before any comment.
  bool find_item() {
    while (peek() == ' ' || peek() == '\t') advance();
    return !at_line_end() && peek() != '#';
  }

  /// Skips spaces, comments and line ends. Returns whether the proof has another item.
  bool find_step() {
    while (!find_item()) {
      while (!at_line_end()) advance();
      if (peek() == EOF) return false;
      take('\r');  // A line ends with CR, with LF, or with both.
      take('\n');
      ++line_number_;
    }
    return true;
  }

  /// Takes a word of small letters. One longer than the name of any step is cut short.
  std::string take_word() {
    constexpr std::size_t kLongestWord = 16;
    std::string word;
    while (word.size() < kLongestWord && peek() >= 'a' && peek() <= 'z') {
      word += static_cast<char>(peek());
      advance();
    }
    return word;
  }

  /// Takes a whole number from `least` to `most`. It stops reading digits once the number is above
  /// `most`, which is under 2^32, so a long one cannot overflow.
  Number take_number(Number least, Number most) {
    require(find_item() && at_digit(), "expected a whole number");
    Number number = 0;
    while (number <= most && at_digit()) {
      number = (number * 10) + (peek() - '0');
      advance();
    }
    require(number >= least && number <= most, "a number is out of range");
    return number;
  }

 private:
  int peek() const { return file_.sgetc(); }
  void advance() { file_.sbumpc(); }
  bool at_digit() const { return peek() >= '0' && peek() <= '9'; }
  bool at_line_end() const { return peek() == '\n' || peek() == '\r' || peek() == EOF; }

  std::streambuf& file_;
  Number line_number_ = 1;
};

// -------------------------------------------------------------------------------------------------
// 5. The open cells
// -------------------------------------------------------------------------------------------------

/// The set of open cells, kept so that a waiting claim needs no copy of its own set.
///
/// All the cells without trees are in one list, and the open ones are a range of that list. To
/// close a cell is to swap it to the end of the range, and shorten the range by one. Cells thus
/// move only inside the open range. The range of a waiting claim either contains the open range or
/// lies apart from it, so it still has the same cells when that claim is taken up.
class OpenCells {
 public:
  /// The places in the list from `begin` up to, but not including, `end`.
  struct Range {
    int begin = 0;
    int end = 0;
  };

  /// Opens every cell without a tree.
  explicit OpenCells(const Nursery& nursery) : place_of_(nursery.size(), kNowhere) {
    for (int cell = 0; cell < nursery.size(); ++cell) {
      if (nursery.is_tree(cell)) continue;
      place_of_[cell] = open_.end++;
      list_.push_back(cell);
    }
  }

  std::size_t cells_without_trees() const { return list_.size(); }
  Range range() const { return open_; }
  void set_range(Range range) { open_ = range; }

  std::span<const int> cells() const {
    return std::span(list_).subspan(open_.begin, open_.end - open_.begin);
  }

  bool contains(int cell) const {
    return place_of_[cell] >= open_.begin && place_of_[cell] < open_.end;
  }

  /// Removes `cell`, which must be open, from the set of open cells.
  void close(int cell) {
    --open_.end;
    const int last = list_[open_.end];
    std::swap(list_[place_of_[cell]], list_[place_of_[last]]);
    std::swap(place_of_[cell], place_of_[last]);
  }

 private:
  static constexpr int kNowhere = -1;  ///< In `place_of_`, marks a tree, which is not in `list_`.

  std::vector<int> list_;
  std::vector<int> place_of_;  ///< For each cell, its index in `list_`.
  Range open_;
};

// -------------------------------------------------------------------------------------------------
// 6. The cover
// -------------------------------------------------------------------------------------------------

/// A term of a `cover` step: a clique (cells that all see each other), or several, with a weight.
struct Term {
  std::vector<int> cells;  ///< The cliques' cells, each once for every clique that has it.
  int cliques = 0;
  Number weight = 0;
};

/// The weights of the latest `cover` step, added up for each cell (its load) and in all (TOTAL, as
/// the opening of this file defines it). They are kept for the cells that were open at that step,
/// so the cover stays in force while cells close, and must be dropped before any opens.
class Cover {
 public:
  Cover(const Nursery& nursery, const OpenCells& open) : open_(open), load_(nursery.size()) {}

  /// To put a cover in force, call `start`, then `add` for each term, and then `finish`.
  void start(Number unit) {
    unit_ = unit;
    cost_ = 0;
    for (const int cell : open_.cells()) load_[cell] = 0;
  }

  void add(Term term) {
    if (term.cliques == 1) {
      add_clique(term.cells, term.weight);
    } else {
      add_joined_cliques(std::move(term));
    }
  }

  void finish() {
    open_shortfall_ = 0;
    for (const int cell : open_.cells()) open_shortfall_ += shortfall(cell);
  }

  void drop() { unit_ = kNoCover; }

  /// Takes the weight that `cell` lacks (its shortfall) out of the cover's total. Call it just
  /// before the cell closes.
  void leave_out(int cell) { open_shortfall_ -= shortfall(cell); }

  /// How far the weight on `cell` falls short of the cover's unit. Zero for a closed cell.
  Number shortfall(int cell) const {
    return open_.contains(cell) ? std::max<Number>(unit_ - load_[cell], 0) : 0;
  }

  /// How far the weight on `cell`, which must be open, is over the cover's unit.
  Number excess(int cell) const { return std::max<Number>(load_[cell] - unit_, 0); }

  /// TOTAL - (M + 1) * UNIT, where M is `most_lizards`: by how much the cover's total is over the
  /// weight that M + 1 lizards need. If it is negative, at most M fit.
  Number slack(Number most_lizards) const {
    require(unit_ != kNoCover, "no cover is in force");
    return cost_ + open_shortfall_ - ((most_lizards + 1) * unit_);
  }

 private:
  /// The value of `unit_` while no cover is in force. A real unit is at least 1.
  static constexpr Number kNoCover = 0;

  void add_clique(const std::vector<int>& cells, Number weight) {
    add_cost(weight);
    for (const int cell : cells) add_load(cell, weight);
  }

  void add_joined_cliques(Term term) {
    add_cost(term.weight * (term.cliques / 2));
    // Sorting puts the copies of a cell side by side. Each two of them add the weight once.
    std::ranges::sort(term.cells);
    for (std::size_t index = 0; index + 1 < term.cells.size();) {
      const bool is_pair = term.cells[index] == term.cells[index + 1];
      if (is_pair) add_load(term.cells[index], term.weight);
      index += is_pair ? 2 : 1;
    }
  }

  void add_cost(Number cost) {
    cost_ += cost;
    require(cost_ <= kLargestCoverCost, "the weights are too large");
  }

  void add_load(int cell, Number weight) {
    if (open_.contains(cell)) load_[cell] += weight;
  }

  const OpenCells& open_;
  std::vector<Number> load_;  ///< For each cell, the weight that the cover's terms put on it.
  Number unit_ = kNoCover;
  Number cost_ = 0;            ///< The sum of the costs of the cover's terms.
  Number open_shortfall_ = 0;  ///< The sum of `shortfall` over the cells that are open now.
};

// -------------------------------------------------------------------------------------------------
// 7. The steps
//
// The opening of this file says why each step is sound. Here they are checked and carried out.
// -------------------------------------------------------------------------------------------------

/// One side of a `with` or `without` step: there is a lizard on `cell`, or there is none.
struct Assumption {
  int cell = 0;
  bool has_lizard = false;
};

/// A claim on the stack: at most `most_lizards` fit on what `assumption` leaves open of `cells`.
struct WaitingClaim {
  OpenCells::Range cells;
  Number most_lizards = 0;
  std::optional<Assumption> assumption;
};

class Checker {
 public:
  Checker(Nursery nursery, std::streambuf& proof)
      : nursery_(std::move(nursery)), proof_(proof), open_(nursery_), cover_(nursery_, open_) {
    for (int cell = 0; cell < nursery_.size(); ++cell) {
      if (!nursery_.is_given(cell)) continue;
      ++given_lizards_;
      assume({.cell = cell, .has_lizard = true});
    }
  }

  /// Checks the whole proof. Returns an empty string if it holds, and otherwise the line, the step
  /// and the cause.
  std::string find_fault() {
    try {
      read_header();
      while (!is_proved_) check_next_step();
      require(!proof_.find_step(), "the proof is complete, but the text goes on");
      return "";
    } catch (const std::runtime_error& error) {
      return std::to_string(proof_.line_number()) + ": step '" + step_ + "': " + error.what();
    }
  }

  /// What a proof with no fault has shown: at most `bound()` lizards fit, and at least
  /// `least_given()` are given in the input. The latter is 0 if the proof has no `given` step.
  Number bound() const { return bound_; }
  Number least_given() const { return least_given_; }

 private:
  void read_header() {
    version_ = read_header_item("proof");
    require(version_ == 1 || version_ == 2, "only versions 1 and 2 are known: get a newer checker");
    require(read_header_item("side") == nursery_.side, "the nursery has another side");
    bound_ = read_header_item("bound");
    most_lizards_ = bound_;
  }

  Number read_header_item(const char* name) {
    step_ = name;
    require(proof_.find_step() && proof_.take_word() == name, "expected this step here");
    return proof_.take_number(0, kLargestCount);
  }

  void check_next_step() {
    require(!proof_.find_item(), "the line goes on, expected its end");
    require(proof_.find_step(), "the proof ends after this step, with a claim still to prove");
    step_ = proof_.take_word();
    if (step_ == "cover") return step_cover();
    if (step_ == "end") return step_end();
    if (step_ == "fix") return step_fix();
    if (step_ == "with") return step_branch({.cell = read_cell(), .has_lizard = true});
    if (step_ == "without") return step_branch({.cell = read_cell(), .has_lizard = false});
    if (step_ == "part") return step_part();
    if (step_ == "dominate") return step_dominate();
    if (step_ == "clash") return step_clash();
    if (step_ == "given") return step_given();
    require(false, "unknown step");
  }

  void step_cover() {
    const Number unit = proof_.take_number(1, kLargestUnit);
    cover_.start(unit);
    while (proof_.find_item()) cover_.add(read_term(unit));
    cover_.finish();
  }

  void step_end() {
    require(cover_.slack(most_lizards_) < 0,
            "the cover leaves room for more lizards than the claim allows");
    if (waiting_.empty()) {
      is_proved_ = true;
    } else {
      take_up_waiting_claim();
    }
  }

  void step_fix() {
    while (proof_.find_item()) {
      const int cell = read_cell();
      const Number slack = cover_.slack(most_lizards_);
      if (!open_.contains(cell)) continue;
      require(wastes_more_than(cell, slack),
              "the cover does not rule out a lizard on one of the cells");
      close(cell);
    }
  }

  /// Whether a lizard on the open `cell` would waste more of the cover's weight than `slack`. It
  /// wastes the cell's own excess, and the shortfall of every cell that it sees.
  bool wastes_more_than(int cell, Number slack) const {
    Number waste = cover_.excess(cell);
    if (waste > slack) return true;  // The cells that it sees could only add to the waste.
    nursery_.for_each_seen(cell, [&](int seen) { waste += cover_.shortfall(seen); });
    return waste > slack;
  }

  void step_branch(Assumption first) {
    const Assumption opposite{.cell = first.cell, .has_lizard = !first.has_lizard};
    set_aside({open_.range(), most_lizards_, opposite});
    assume(first);
  }

  void step_part() {
    const Number most_in_part = proof_.take_number(0, most_lizards_);
    cover_.drop();
    // Closing the part's cells gathers them at the end of the range, and leaves the rest open.
    const OpenCells::Range whole = open_.range();
    while (proof_.find_item()) close(read_cell());
    const OpenCells::Range rest = open_.range();

    set_aside({rest, most_lizards_ - most_in_part, std::nullopt});
    open_.set_range({.begin = rest.end, .end = whole.end});
    most_lizards_ = most_in_part;
  }

  void step_dominate() {
    const int kept = read_cell();
    const int dominated = read_cell();
    require(open_.contains(kept), "the cell that is kept is not open");
    require(nursery_.sees(kept, dominated), "the cells do not see each other");
    nursery_.for_each_seen(kept, [&](int seen) {
      if (seen == dominated || !open_.contains(seen)) return;
      require(nursery_.sees(dominated, seen),
              "the cell that is kept sees an open cell that the other does not");
    });
    close(dominated);
  }

  void step_clash() {
    const int one = read_cell();
    const int other = read_cell();
    require(nursery_.is_given(one) && nursery_.is_given(other), "a cell has no given lizard");
    require(nursery_.sees(one, other), "the cells do not see each other");
    is_proved_ = true;
  }

  void step_given() {
    least_given_ = proof_.take_number(0, kLargestCount);
    require(least_given_ <= given_lizards_, "fewer lizards are given");
  }

  // The functions that change the claim being proved: which cells are open, and how many fit.

  /// Rules out a lizard on `cell`. Does nothing if the cell is closed already.
  void close(int cell) {
    if (!open_.contains(cell)) return;
    cover_.leave_out(cell);
    open_.close(cell);
  }

  /// Closes the cells that `assumption` rules out. A cell that is assumed to have a lizard stays
  /// open, so that lizard counts like any other.
  void assume(Assumption assumption) {
    if (assumption.has_lizard) {
      nursery_.for_each_seen(assumption.cell, [&](int seen) { close(seen); });
    } else {
      close(assumption.cell);
    }
  }

  void set_aside(const WaitingClaim& claim) {
    require(waiting_.size() <= open_.cells_without_trees() + kExtraWaitingClaims,
            "far too many claims are waiting");
    waiting_.push_back(claim);
  }

  void take_up_waiting_claim() {
    const WaitingClaim claim = waiting_.back();
    waiting_.pop_back();
    cover_.drop();
    open_.set_range(claim.cells);
    most_lizards_ = claim.most_lizards;
    if (claim.assumption) assume(*claim.assumption);
  }

  // Reading cells and cliques. What these return has been checked against the nursery.

  /// Reads "row,column": a cell of the grid, without a tree.
  int read_cell() {
    const auto row = static_cast<int>(proof_.take_number(1, nursery_.side));
    require(proof_.take(','), "expected a cell, as row,column");
    const auto column = static_cast<int>(proof_.take_number(1, nursery_.side));
    const int cell = nursery_.at(row, column);
    require(!nursery_.is_tree(cell), "a cell holds a tree");
    return cell;
  }

  /// Reads "CLIQUE:WEIGHT", or in version 2 also "CLIQUE&CLIQUE&...:WEIGHT".
  Term read_term(Number unit) {
    Term term{.cells = read_clique(), .cliques = 1};
    while (version_ >= 2 && term.cliques < kMostCliquesInTerm && proof_.take('&')) {
      const std::vector<int> clique = read_clique();
      term.cells.insert(term.cells.end(), clique.begin(), clique.end());
      ++term.cliques;
    }
    require(proof_.take(':'), "expected a colon and a weight");
    term.weight = proof_.take_number(0, unit);
    return term;
  }

  /// Reads a clique, written as a direction's letter and a cell or as a list of cells, and returns
  /// each of its cells once.
  std::vector<int> read_clique() {
    for (const Direction& direction : kDirections) {
      if (proof_.take(direction.letter)) return segment_through(read_cell(), direction);
    }
    return read_listed_clique();
  }

  /// The cells of one line from tree to tree. They all see each other, so need no checking.
  std::vector<int> segment_through(int cell, Direction direction) const {
    std::vector<int> cells{cell};
    nursery_.for_each_seen_along(cell, direction, [&](int seen) { cells.push_back(seen); });
    return cells;
  }

  /// Reads "CELL+CELL+...". A cell that is listed twice is refused, since it does not see itself.
  std::vector<int> read_listed_clique() {
    std::vector<int> cells{read_cell()};
    while (proof_.take('+')) {
      const int cell = read_cell();
      for (const int other : cells) require(nursery_.sees(cell, other), "a group is not a clique");
      cells.push_back(cell);
    }
    return cells;
  }

  const Nursery nursery_;
  Number given_lizards_ = 0;

  Scanner proof_;
  Number version_ = 0;
  std::string step_;  ///< The name of the step that is being checked, for messages.

  // The claim in hand: at most `most_lizards_` fit on `open_`.
  OpenCells open_;
  Number most_lizards_ = 0;
  Cover cover_;
  std::vector<WaitingClaim> waiting_;

  bool is_proved_ = false;
  Number bound_ = 0;
  Number least_given_ = 0;
};

// -------------------------------------------------------------------------------------------------
// 8. The program
// -------------------------------------------------------------------------------------------------

// The exit statuses.
constexpr int kSuccess = 0;
constexpr int kProofDoesNotHold = 1;
constexpr int kCannotCheck = 2;  ///< Bad usage, or a file that cannot be read or understood.

constexpr const char* kVersion = "lizards-check " SIGHTLINE_VERSION "\n";
constexpr const char* kUsage =
    "Usage: lizards-check INPUT PROOF   (one may be -, for standard input)\n"
    "Prints K if PROOF shows that at most K lizards fit; if not, names the step and exits with 1.\n"
    "Example: lizards max input.txt --proof proof.txt && lizards-check input.txt proof.txt\n";

/// Returns standard input for the name "-". Any other name is opened as `file`.
std::streambuf& open_for_reading(const std::string& name, std::filebuf& file) {
  if (name == "-") return *std::cin.rdbuf();
  require(file.open(name, std::ios::in | std::ios::binary) != nullptr, "cannot be read");
  file.sgetc();  // A folder opens, and fails only when it is read.
  return file;
}

/// A file that is too large is refused by its size, and a pipe once that much has come through it.
std::string read_whole_input(const std::string& name, std::streambuf& input) {
  constexpr const char* kTooLarge = "the file is over the limit of 256 MB";
  if (name != "-" && std::filesystem::is_regular_file(name)) {
    require(std::filesystem::file_size(name) <= kLargestInputBytes, kTooLarge);
  }
  std::string bytes;
  bytes.reserve(1 << 16);  // Doubling from a power of two ends at the limit, not at twice that.
  while (input.sgetc() != EOF) {
    require(bytes.size() < kLargestInputBytes, kTooLarge);
    bytes += static_cast<char>(input.sbumpc());
  }
  return bytes;
}

/// Checks the proof and prints the result. Returns the exit status.
int check_and_report(Nursery nursery, std::streambuf& proof, const std::string& proof_name) {
  Checker checker(std::move(nursery), proof);
  const std::string fault = checker.find_fault();
  if (!fault.empty()) {
    std::cerr << proof_name << ':' << fault << '\n';
    return kProofDoesNotHold;
  }
  if (checker.least_given() > 0)
    std::cerr << "at least " << checker.least_given() << " are given\n";
  std::cout << checker.bound() << '\n' << std::flush;
  return std::cout ? kSuccess : kCannotCheck;
}

/// Checks the proof in the file `proof_name` against the input file. Returns the exit status.
int check_files(const std::string& input_name, const std::string& proof_name) {
  // The file and the line that an error is blamed on. Line 0 stands for the whole file.
  std::string file_name = proof_name;
  Number line_number = 0;
  try {
    std::filebuf proof_file;
    std::streambuf& proof = open_for_reading(proof_name, proof_file);

    file_name = input_name;
    std::filebuf input_file;
    std::string bytes = read_whole_input(input_name, open_for_reading(input_name, input_file));
    line_number = 1;
    Nursery nursery = read_nursery(std::move(bytes), line_number);

    return check_and_report(std::move(nursery), proof, proof_name);
  } catch (const std::exception& error) {
    std::cerr << file_name;
    if (line_number > 0) std::cerr << ':' << line_number;
    std::cerr << ": " << error.what() << '\n';
    return kCannotCheck;
  }
}

}  // namespace check

int main(int argc, char** argv) {
  // Without this, a proof on standard input would be read unbuffered, which is slow.
  std::ios::sync_with_stdio(false);
  if (argc == 3 && std::string_view(argv[1]) != argv[2]) {
    return check::check_files(argv[1], argv[2]);
  }
  const std::string_view option = argc == 2 ? argv[1] : "";
  if (option == "--version") {
    std::cout << check::kVersion;
    return check::kSuccess;
  }
  if (option == "--help" || option == "-h") {
    std::cout << check::kUsage;
    return check::kSuccess;
  }
  std::cerr << check::kUsage;
  return check::kCannotCheck;
}
