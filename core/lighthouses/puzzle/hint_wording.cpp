#include "core/lighthouses/puzzle/hint_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/lighthouses/solver/probing.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lighthouses {
namespace {

using Kind = HintStep::Kind;

std::string_view at(bool least) {
  return least ? "at least" : "at most";
}

/// A clause that gives the mark of some cells: "(1,2) is water", "(1,2) and (1,4) are ships".
std::string marked_as(std::span<const Square> cells, CellMark mark) {
  const bool one = cells.size() == 1;
  const std::string_view ships = one ? "a ship" : "ships";
  return fmt::format("{} {} {}", listed(cells), one ? "is" : "are",
                     mark == kShip ? ships : "water");
}

/// Puts one deduction into words, with numbers taken from the board as it is before the deduction.
class MoveWording {
 public:
  explicit MoveWording(const Propagator& board) : board_(board), lines_(board.assignment()) {}

  /// The sentences for a move that works out the fewest or the most ships of a row or column.
  std::string count(const Move& move) const {
    const int bound = board_.bound_from(move);
    if (move.rule == Rule::FleetSum) {
      const auto [words, others] = added_up(move.line, !move.at_least, move.line);
      return fmt::format("{}. {}, so {}.", fleet(move), capitalised(words),
                         what_is_left(move, bound + others, others));
    }
    const LineId other = other_line(move);
    const int number = board_.lighthouses()[move.lighthouse].number;
    if (bound == number && !move.at_least) {
      return fmt::format("{}, so {}.", wants(move), what_is_left(move, number, 0));
    }
    return fmt::format("{}. {}, so {}.", wants(move), capitalised(fact(other, !move.at_least)),
                       what_is_left(move, number, number - bound));
  }

  /// The sentences for a contradiction: a move asks a row or column to hold more ships than it can,
  /// or fewer than it must.
  std::string impossible_count(const Move& move) const {
    const bool least = !move.at_least;
    const std::string_view verdict = least ? "too many" : "too few";
    if (move.rule == Rule::FleetSum) {
      return fmt::format("{}. But {}: {}.", fleet(move), added_up(move.line, least).words, verdict);
    }
    const LineId other = other_line(move);
    const auto [row, column] = std::minmax(move.line, other);
    return fmt::format("{}. But {}, and {}: {} + {} = {} is {}.", wants(move), fact(row, least),
                       fact(column, least), bound(row, least), bound(column, least),
                       bound(row, least) + bound(column, least), verdict);
  }

  /// The sentence for a contradiction: the marks on a row or column no longer allow the number of
  /// ships that an earlier step worked out for it.
  std::string impossible_line(LineId line) const {
    const LineState& state = lines_.line(line);
    const bool too_few = state.capacity() < state.total.least;
    return fmt::format("But {}, and now it {}.", worked_out(line, too_few), by_eye(line, !too_few));
  }

  /// The sentences for a move that marks `cells` as ships or as water.
  std::string marking(const Move& move, std::span<const Square> cells) const {
    switch (move.rule) {
      case Rule::LighthouseMet:
        return fmt::format("{} and sees {}, so the rest of its row and column is water.",
                           wants(move), seen(move));
      case Rule::LighthouseNeedsAll:
        return fmt::format(
            "{} and sees {}. Its row and column have only {} where a ship may go, so {}.",
            wants(move), seen(move), counted(cells.size(), "square"), marked_as(cells, kShip));
      case Rule::FleetMet:
        return fmt::format("{}, and the sea has {}, so the rest is water.", fleet(move),
                           lines_.ships());
      case Rule::FleetNeedsAll:
        return fmt::format("{}, and the sea has {}. It has only {} where a ship may go, so {}.",
                           fleet(move), lines_.ships(), counted(cells.size(), "square"),
                           marked_as(cells, kShip));
      case Rule::LineFull:
        if (bound(move.line, false) == 0) {
          return fmt::format("{}, so all of it is water.",
                             capitalised(worked_out(move.line, false)));
        }
        return fmt::format("{} and {}, so the rest of it is water.",
                           capitalised(worked_out(move.line, false)), by_eye(move.line, true));
      case Rule::LineTight:
        return fmt::format("{}, so {}.", tight(move.line), marked_as(cells, kShip));
      default:
        return fmt::format("{}, so {}. No ship may touch another, so {}.", tight(move.line),
                           pairs_beside(move.line, cells), marked_as(cells, kWater));
    }
  }

  std::vector<Square> evidence(const Move& move) const {
    if (move.rule == Rule::FleetSum || move.rule >= Rule::LineRoom) return cells_of(move.line);
    if (move.rule == Rule::Given || move.rule >= Rule::FleetMet) return {};
    const Square lighthouse = board_.lighthouses()[move.lighthouse].cell;
    std::vector<Square> cells = cells_of(lighthouse.row);
    std::erase(cells, lighthouse);
    std::ranges::copy(cells_of(lines_.column_line(lighthouse.column)), std::back_inserter(cells));
    return cells;
  }

 private:
  struct Sum {
    std::string words;
    int total = 0;
  };

  std::string name(LineId line) const {
    return lines_.is_row(line) ? fmt::format("row {}", line + 1)
                               : fmt::format("column {}", line - lines_.column_line(0) + 1);
  }

  std::vector<Square> cells_of(LineId line) const {
    std::vector<Square> cells(lines_.is_row(line) ? lines_.marks().columns()
                                                  : lines_.marks().rows());
    for (int place = 0; place < std::ssize(cells); ++place)
      cells[place] = lines_.cell_on(line, place);
    return cells;
  }

  LineId other_line(const Move& move) const {
    return lines_.other_line(move.line, board_.lighthouses()[move.lighthouse].cell);
  }

  int bound(LineId line, bool least) const {
    return least ? lines_.line(line).total.least : lines_.line(line).total.most;
  }

  int seen(const Move& move) const {
    const Square cell = board_.lighthouses()[move.lighthouse].cell;
    return lines_.line(cell.row).ships + lines_.line(lines_.column_line(cell.column)).ships;
  }

  std::string wants(const Move& move) const {
    const auto [cell, number] = board_.lighthouses()[move.lighthouse];
    return fmt::format("The lighthouse at {} wants {}", to_string(cell), counted(number, "ship"));
  }

  /// A clause that gives the number of ships: from the rules, or if they give none, from the bounds
  /// of the crossing lines.
  std::string fleet(const Move& move) const {
    if (board_.fleet().settled()) return "The fleet is " + counted(board_.fleet().least, "ship");
    return capitalised(added_up(lines_.crossing(move.line, 0), move.at_least).words);
  }

  std::string by_eye(LineId line, bool least) const {
    const LineState& state = lines_.line(line);
    const int room = state.capacity() - state.ships;
    if (least) return state.ships == 0 ? "has no ship yet" : "has " + counted(state.ships, "ship");
    if (state.ships == 0) {
      return room == 0 ? "has no room for a ship" : "has room for only " + counted(room, "ship");
    }
    return fmt::format("has {} and {} more", counted(state.ships, "ship"),
                       room == 0 ? "no room for" : fmt::format("room for only {}", room));
  }

  std::string worked_out(LineId line, bool least) const {
    if (!least && bound(line, least) == 0) return name(line) + " can hold no ship";
    return fmt::format("{} {} {} {}", name(line), least ? "must hold" : "can hold", at(least),
                       counted(bound(line, least), "ship"));
  }

  /// A clause that gives the fewest ships of a line if `least`, and otherwise the most. It cites
  /// the line's marks if they show that bound, and otherwise states what an earlier step worked
  /// out.
  std::string fact(LineId line, bool least) const {
    const LineState& state = lines_.line(line);
    const bool shown = bound(line, least) == (least ? state.ships : state.capacity());
    return shown ? fmt::format("{} {}", name(line), by_eye(line, least)) : worked_out(line, least);
  }

  std::string what_is_left(const Move& move, int whole, int taken) const {
    const std::string left = counted(whole - taken, "ship");
    const std::string line = name(move.line);
    if (whole == 0) return line + " can hold no ship";
    return fmt::format("{} {} {} {}", line, move.at_least ? "must hold" : "can hold",
                       at(move.at_least),
                       taken == 0 ? left : fmt::format("{} − {} = {}", whole, taken, left));
  }

  /// The sum of the bounds of all the rows if `like` is a row, and otherwise of all the columns,
  /// leaving out `but`.
  Sum added_up(LineId like, bool least, std::optional<LineId> but = std::nullopt) const {
    std::string terms;
    int total = 0;
    for (LineId line = 0; line < lines_.line_count(); ++line) {
      if (lines_.is_row(line) != lines_.is_row(like) || line == but) continue;
      if (bound(line, least) == 0) continue;
      terms += fmt::format("{}{} ({})", total == 0 ? "" : " + ", bound(line, least), name(line));
      total += bound(line, least);
    }
    return {fmt::format("the {}{} {} {} {}{}{}", but ? "other " : "",
                        lines_.is_row(like) ? "rows" : "columns", least ? "must hold" : "can hold",
                        at(least), terms, total == 0 ? "" : " = ", counted(total, "ship")),
            total};
  }

  std::string tight(LineId line) const {
    return fmt::format("{}. It {}", capitalised(worked_out(line, true)), by_eye(line, false));
  }

  /// A clause such as "there is a ship at (1,2) or (1,3)". It names each pair of open cells on
  /// `line` that must hold a ship, and that one of `cells` lies beside.
  std::string pairs_beside(LineId line, std::span<const Square> cells) const {
    std::set<int> firsts;
    for (const Square cell : cells) {
      const int place = lines_.is_row(line) ? cell.column : cell.row;
      int start = place;
      while (start > 0 && lines_.line(line).open.contains(start - 1)) --start;
      firsts.insert(place - ((place - start) % 2));
    }
    std::string text;
    for (const int place : firsts) {
      text += fmt::format("{} at {} or {}", text.empty() ? "there is a ship" : ", and one",
                          to_string(lines_.cell_on(line, place)),
                          to_string(lines_.cell_on(line, place + 1)));
    }
    return text;
  }

  const Propagator& board_;
  const Assignment& lines_;
};

/// A step with the cells that a move marks. The water round a ship is left out, since it goes
/// without saying.
HintStep marks_of(Propagator& board, const Move& move) {
  const Assignment& lines = board.assignment();
  const Assignment::Checkpoint before = lines.checkpoint();
  board.make(move);
  HintStep step{.kind = Kind::Deduction, .reason = {}};
  for (const Square cell : lines.settled_since(before)) {
    if (step.squares.empty()) step.mark = lines.marks()[cell];
    if (lines.marks()[cell] == step.mark) step.squares.push_back(cell);
  }
  std::ranges::sort(step.squares);
  if (board.halted() && step.squares.empty()) step.kind = Kind::Contradiction;
  board.restore(before);
  return step;
}

}  // namespace

std::vector<HintStep> explain(Propagator board, const Argument& argument) {
  const MoveWording wording(board);
  std::vector<HintStep> steps;
  const Move* supposition = nullptr;
  for (const Move& move : argument) {
    HintStep& step = steps.emplace_back(marks_of(board, move));
    step.evidence = wording.evidence(move);
    if (move.rule == Rule::Given) {
      supposition = &move;
      step.kind = Kind::Supposition;
      step.reason = fmt::format("Suppose {}{}.", marked_as(step.squares, step.mark),
                                move.mark == kShip ? ", with water all round it" : "");
    } else if (step.kind == Kind::Contradiction) {
      step.reason = wording.impossible_count(move);
    } else {
      step.kind = supposition != nullptr ? Kind::Consequence : Kind::Deduction;
      step.reason =
          step.squares.empty() ? wording.count(move) : wording.marking(move, step.squares);
    }
    board.make(move);
  }
  if (supposition == nullptr) {
    steps.back().kind = Kind::Conclusion;
    return steps;
  }
  if (steps.back().kind != Kind::Contradiction) {
    const LineId line = board.contradiction().subject;
    steps.push_back({.kind = Kind::Contradiction,
                     .reason = wording.impossible_line(line),
                     .evidence = wording.evidence({Rule::LineRoom, line})});
  }
  const std::vector cells{supposition->cell};
  const CellMark mark = opposite(supposition->mark);
  steps.push_back({Kind::Conclusion, fmt::format("That cannot be, so {}.", marked_as(cells, mark)),
                   cells, mark, steps.back().evidence});
  return steps;
}

}  // namespace sightline::lighthouses
