#pragma once

// A doubting player, who knows nothing of the solver: reads a hint's sentences, counts on the board
// whatever they say can be counted, and accepts a bound only if an earlier step has shown it.

#include <algorithm>
#include <cctype>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "core/lighthouses/puzzle/hint.hpp"
#include "core/lighthouses/rules/rules.hpp"

namespace sightline::lighthouses {

class HintReader {
 public:
  HintReader(Puzzle puzzle, Marks marks) : puzzle_(std::move(puzzle)), marks_(std::move(marks)) {}

  /// Throws at the first word that does not follow.
  void read(const HintStep& step) {
    using Kind = HintStep::Kind;
    step_ = step;
    rest_ = plain(step.reason);
    check(step.kind != Kind::Deduction || supposed_.squares.empty());
    if (take("that cannot be, so ")) {
      check(refuted_ && step.squares == supposed_.squares && step.mark != supposed_.mark);
      marks_are(step.squares, step.mark);
    } else if (step.kind == Kind::Contradiction) {
      contradiction();
      refuted_ = true;
    } else if (take("suppose ")) {
      check(step.kind == Kind::Supposition && is_open(step.squares.at(0)));
      marks_are(step.squares, step.mark);
      take(", with water all round it");
      supposed_ = step;
    } else {
      deduction();
    }
    check(rest_ == ".");
    for (const Square square : step.squares) marks_[square] = step.mark;
  }

 private:
  /// Rows from 1, and columns from -1 down.
  using Line = int;
  using Squares = std::vector<Square>;

  struct Bound {
    Line line = 0;
    bool least = false;
    int ships = 0;
  };

  static std::string plain(std::string text) {
    for (char& letter : text) letter = static_cast<char>(std::tolower(letter & 0xFF));
    for (const std::string plural : {"ships", "squares"}) {
      while (text.find(plural) != std::string::npos)
        text.erase(text.find(plural) + plural.size() - 1, 1);
    }
    return text;
  }

  void check(bool holds) const {
    if (!holds) throw std::runtime_error(step_.reason + "\nfails before: " + rest_);
  }

  /// `#` is a number, and `@` a line. They go to `got_`.
  bool take(std::string_view pattern) {
    std::string_view text = rest_;
    std::vector<int> got;
    for (const char wanted : pattern) {
      if (wanted != '#' && wanted != '@') {
        if (!text.starts_with(wanted)) return false;
        text.remove_prefix(1);
        continue;
      }
      const bool column = wanted == '@' && text.starts_with("column ");
      if (wanted == '@' && !column && !text.starts_with("row ")) return false;
      if (wanted == '@') text.remove_prefix(text.find(' ') + 1);
      const std::size_t digits = text.find_first_not_of("0123456789");
      if (digits == 0) return false;
      got.push_back((column ? -1 : 1) * std::stoi(std::string(text.substr(0, digits))));
      text.remove_prefix(digits);
    }
    rest_ = std::string(text);
    got_ = std::move(got);
    return true;
  }

  Squares cells_of(Line line) const {
    Squares cells;
    for (int place = 0; place < (line > 0 ? marks_.columns() : marks_.rows()); ++place) {
      cells.push_back(line > 0 ? Square{line - 1, place} : Square{place, -line - 1});
    }
    return cells;
  }

  bool is_open(Square square) const {
    bool open = marks_[square] == CellMark::Open && puzzle_.sea[square].is_water();
    for_each_around(marks_, square, [&](Square beside) {
      open &= marks_[beside] != kShip && puzzle_.sea[beside].is_water();
    });
    return open;
  }

  Squares open_on(const std::vector<Line>& lines) const {
    Squares open;
    for (const Line line : lines) {
      for (const Square cell : cells_of(line)) {
        if (is_open(cell)) open.push_back(cell);
      }
    }
    std::ranges::sort(open);
    return open;
  }

  int ships_on(Line line) const {
    return static_cast<int>(
        std::ranges::count(cells_of(line), kShip, [&](Square each) { return marks_[each]; }));
  }

  int room_on(Line line, const Squares& without = {}) const {
    int room = 0;
    bool taken = false;
    for (const Square cell : cells_of(line)) {
      taken = !taken && is_open(cell) && std::ranges::count(without, cell) == 0;
      room += taken ? 1 : 0;
    }
    return room;
  }

  std::vector<Line> all_lines(bool rows) const {
    std::vector<Line> lines;
    for (int number = 1; number <= (rows ? marks_.rows() : marks_.columns()); ++number) {
      lines.push_back(rows ? number : -number);
    }
    return lines;
  }

  int known(Line line, bool least) const {
    const int seen = ships_on(line) + (least ? 0 : room_on(line));
    const auto shown = shown_.find({line, least});
    if (shown == shown_.end()) return seen;
    return least ? std::max(seen, shown->second) : std::min(seen, shown->second);
  }

  Bound by_eye(Line line) {
    const int ships = ships_on(line);
    const int room = room_on(line);
    if (take("has no room for a ship")) {
      check(ships == 0 && room == 0);
    } else if (take("has room for only # ship")) {
      check(ships == 0 && got_[0] == room);
    } else if (take("has # ship and no room for more")) {
      check(got_[0] == ships && room == 0);
    } else if (take("has # ship and room for only # more")) {
      check(got_[0] == ships && got_[1] == room);
    } else {
      check(take("has no ship yet") ? ships == 0 : take("has # ship") && got_[0] == ships);
      return {line, true, ships};
    }
    return {line, false, ships + room};
  }

  /// A bound that the board shows, or that an earlier step did.
  Bound fact() {
    check(take("@ "));
    const Line line = got_[0];
    if (rest_.starts_with("has")) return by_eye(line);
    const bool least = take("must hold at least # ship");
    check(least || take("can hold at most # ship") || take("can hold no ship"));
    const int ships = got_.empty() ? 0 : got_[0];
    check(shown_.contains({line, least}) && shown_.at({line, least}) == ships);
    return {line, least, ships};
  }

  /// Of every row or column but `but`. Its line is 1 for rows, and -1 for columns.
  Bound sum(Line but = 0) {
    check(take(but == 0 ? "the " : "the other "));
    const bool rows = take("rows ");
    check(rows || take("columns "));
    const bool least = take("must hold at least ");
    check(least || take("can hold at most "));
    int total = 0;
    for (const Line line : all_lines(rows)) {
      if (line == but || known(line, least) == 0) continue;
      check(take(total == 0 ? "# (@)" : " + # (@)") &&
            got_ == std::vector{known(line, least), line});
      total += known(line, least);
    }
    check(take(total == 0 ? "# ship" : " = # ship") && got_[0] == total);
    return {rows ? 1 : -1, least, total};
  }

  /// The bound on `line` that is left of `whole` beside `others`.
  void what_is_left(Line line, int whole, Bound others) {
    const int left = whole - others.ships;
    check(take("so @ ") && got_[0] == line);
    if (take("can hold no ship")) {
      check(others.least && left == 0);
    } else {
      check(take(others.least ? "can hold at most " : "must hold at least "));
      if (take("# − # = ")) check(got_ == std::vector{whole, others.ships});
      check(take("# ship") && got_[0] == left);
    }
    shown_[{line, !others.least}] = left;
  }

  Line line_after_so() const {
    HintReader ahead = *this;
    ahead.rest_.erase(0, rest_.find("so "));
    ahead.check(ahead.take("so @"));
    return ahead.got_[0];
  }

  void marks_are(const Squares& squares, CellMark mark) {
    check(step_.squares == squares && step_.mark == mark && !squares.empty());
    if (take("is water")) return check(mark == kWater);
    for (const Square square : squares) {
      check(take("(#,#)") && got_ == std::vector{square.row + 1, square.column + 1});
      if (square != squares.back()) check(take(", ") || take(" and "));
    }
    check(mark == kShip ? take(" is a ship") || take(" are ship")
                        : take(" is water") || take(" are water"));
  }

  /// Its number, row and column.
  std::vector<int> lighthouse() {
    if (!take("the lighthouse at (#,#) wants # ship")) return {};
    check(puzzle_.sea[{got_[0] - 1, got_[1] - 1}] == Cell::lighthouse(got_[2]));
    return {got_[2], got_[0], -got_[1]};
  }

  /// The number of ships: from the rules, or a bound from the lines of one direction.
  Bound fleet() {
    if (!take("the fleet is # ship")) return sum();
    check(got_[0] == puzzle_.ships);
    return {0, false, got_[0]};
  }

  void met_or_needs_all(int needed, const Squares& open) {
    if (take(", so the rest of its row and column ") || take(", so the rest ")) {
      check(needed == 0);
      return marks_are(open, kWater);
    }
    check(take(". its row and column have only #") || take(". it has only #"));
    check(got_[0] == needed && needed == std::ssize(open) &&
          take(" square where a ship may go, so "));
    marks_are(open, kShip);
  }

  void from_lighthouse(int number, Line row, Line column) {
    if (take(" and sees #")) {
      check(got_[0] == ships_on(row) + ships_on(column));
      return met_or_needs_all(number - got_[0], open_on({row, column}));
    }
    const Line line = line_after_so();
    check(line == row || line == column);
    const Line other = line == row ? column : row;
    const Bound given = take(". ") ? fact() : Bound{other, true, 0};
    check(given.line == other && take(", "));
    what_is_left(line, number, given);
  }

  void from_fleet() {
    const Bound whole = fleet();
    if (take(", and the sea has #")) {
      check(got_[0] == std::ssize(marks_.find_all(kShip)));
      return met_or_needs_all(whole.ships - got_[0], open_on(all_lines(true)));
    }
    const Line line = line_after_so();
    check(take(". "));
    const Bound others = sum(line);
    check(others.line * line > 0 && (whole.line == 0 || whole.least != others.least) && take(", "));
    what_is_left(line, whole.ships, others);
  }

  void from_line() {
    const Bound bound = fact();
    if (take(", so all of it ")) {
      check(!bound.least && bound.ships == 0);
      return marks_are(open_on({bound.line}), kWater);
    }
    check(take(bound.least ? ". it " : " and "));
    const Bound seen = by_eye(bound.line);
    check(seen.least != bound.least && seen.ships == bound.ships && take(", so "));
    if (!bound.least) {
      check(take("the rest of it "));
      return marks_are(open_on({bound.line}), kWater);
    }
    const auto holds_a_ship = [&](const Squares& cells) {
      return room_on(bound.line, cells) < room_on(bound.line);
    };
    if (step_.mark == kShip) {
      for (const Square cell : step_.squares) check(holds_a_ship({cell}));
      return marks_are(step_.squares, kShip);
    }
    Squares unexplained = step_.squares;
    while (take("there is a ship at (#,#) or (#,#)") || take(", and one at (#,#) or (#,#)")) {
      const Squares pair{{got_[0] - 1, got_[1] - 1}, {got_[2] - 1, got_[3] - 1}};
      check(holds_a_ship(pair));
      const auto touches = [&](Square cell, int which) {
        return std::ranges::count(squares_around(puzzle_.sea, pair[which]), cell) > 0;
      };
      std::erase_if(unexplained, [&](Square cell) { return touches(cell, 0) && touches(cell, 1); });
    }
    check(unexplained.empty() && take(". no ship may touch another, so "));
    marks_are(step_.squares, kWater);
  }

  void deduction() {
    if (const auto tower = lighthouse(); !tower.empty()) {
      from_lighthouse(tower[0], tower[1], tower[2]);
    } else if (take("every ship must be lit, so a square with no lighthouse in its row or "
                    "column ")) {
      Squares unlit = unlit_squares(puzzle_.sea);
      std::erase_if(unlit, [&](Square each) { return !is_open(each); });
      check(puzzle_.lit);
      marks_are(unlit, kWater);
    } else if (rest_.starts_with("the ")) {
      from_fleet();
    } else {
      from_line();
    }
  }

  void too_many_or_few(Bound held, int wanted) {
    check(held.least ? held.ships > wanted && take("too many")
                     : held.ships < wanted && take("too few"));
  }

  void contradiction() {
    if (const auto tower = lighthouse(); !tower.empty()) {
      check(take(". but "));
      const Bound row = fact();
      check(take(", and "));
      const Bound column = fact();
      check(row.line == tower[1] && column.line == tower[2] && row.least == column.least);
      const int both = row.ships + column.ships;
      check(take(": # + # = # is ") && got_ == std::vector{row.ships, column.ships, both});
      too_many_or_few({0, row.least, both}, tower[0]);
    } else if (take("but ")) {
      const Bound bound = fact();
      check(take(", and now it "));
      const Bound seen = by_eye(bound.line);
      check(seen.least != bound.least &&
            (seen.least ? seen.ships > bound.ships : seen.ships < bound.ships));
    } else {
      const Bound whole = fleet();
      check(take(". but "));
      const Bound held = sum();
      check((whole.line == 0 || whole.least != held.least) && take(": "));
      too_many_or_few(held, whole.ships);
    }
  }

  Puzzle puzzle_;
  Marks marks_;
  std::map<std::pair<Line, bool>, int> shown_;
  HintStep supposed_;
  bool refuted_ = false;

  HintStep step_;
  std::string rest_;
  std::vector<int> got_;
};

}  // namespace sightline::lighthouses
