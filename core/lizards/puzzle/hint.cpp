#include "core/lizards/puzzle/hint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/lizards/puzzle/hint_wording.hpp"

namespace sightline::lizards {
namespace {

using namespace deduction;

/// The work allowed for finding out whether the player's marks fit a placement, in the units of
/// `Budget`: under a tenth of a second. A generated puzzle needs none of it, since its deductions
/// tell right from wrong.
constexpr std::int64_t kWorkToCheckMarks = 20'000'000;

struct Move {
  CellId cell;
  CellMark mark;
};

/// The player's marks, lizards first, since a wrong lizard is the cause of many a wrong cross.
std::vector<Move> moves_of(const Layout& layout, const Nursery& nursery, const PlayerMarks& marks) {
  std::vector<Move> moves;
  Cells marked;
  const auto add = [&](Square cell, CellMark mark) {
    if (!nursery.contains(cell) || nursery[cell] != Cell::Empty) return;
    if (!marked.contains(layout.number_of(cell))) moves.push_back({layout.number_of(cell), mark});
    marked.insert(layout.number_of(cell));
  };
  for (const Square cell : marks.lizards) add(cell, CellMark::Piece);
  for (const Square cell : marks.crosses) add(cell, CellMark::Cross);
  return moves;
}

/// Makes the move. Returns false if the position plainly contradicts it.
bool play(Position& position, Move move) {
  if (position.lizards().contains(move.cell)) return move.mark == CellMark::Piece;
  if (move.mark == CellMark::Cross) {
    position.cross(move.cell);
  } else if (position.can_place(move.cell)) {
    position.place(move.cell);
  } else {
    return false;
  }
  return true;
}

bool is_dead_end(const Position& position, Budget& budget) {
  return !complete(position, budget) && !budget.spent();
}

/// Why a lizard on `cell` is wrong, if the player can see the reason on `board` with no deduction.
std::optional<HintStep> plain_fault(Position board, CellId cell) {
  const Layout& layout = board.layout();
  const std::string lizard = "The lizard at " + to_string(layout.square_of(cell));
  if (const Cells seen = layout.neighbours(cell) & board.lizards(); !seen.empty()) {
    const Square other = layout.square_of(seen.first());
    return HintStep{.reason = fmt::format("{} sees the one at {}.", lizard, to_string(other)),
                    .evidence = {other}};
  }
  if (!board.can_place(cell)) return HintStep{.reason = lizard + " is one too many."};
  const Position before = board;
  board.place(cell);
  const int lizards = board.lizards().size() + board.lizards_left();
  for (const SegmentId segment : board.unfilled()) {
    // The hint can say why a segment needs a lizard only if the rows, or the columns, have just as
    // many segments as there are lizards.
    if (layout.segment_count(layout.direction_of(segment)) != lizards) continue;
    if (!board.open_in(segment).empty() || before.open_in(segment).empty()) continue;
    return HintStep{.reason = fmt::format("{} leaves no open cell in {}, which needs a lizard.",
                                          lizard, name_of_segment(layout, segment)),
                    .evidence = layout.squares_of(before.open_in(segment)),
                    .line = layout.squares_of(layout.cells_of(segment))};
  }
  return std::nullopt;
}

/// The hint for a wrong move. `known` has the marks that every placement agrees with, and `board`
/// the player's moves before this one.
PuzzleHint take_back(Move move, Position known, const Position& board, Budget& budget) {
  const Layout& layout = board.layout();
  const bool lizard = move.mark == CellMark::Piece;
  const std::string place = to_string(layout.square_of(move.cell));
  const bool wrong_alone = !play(known, move) || is_dead_end(known, budget);
  HintStep step{.reason = fmt::format(
                    "The {} at {} {}.", lizard ? "lizard" : "cross", place,
                    wrong_alone ? "is wrong" : "fits no placement together with your other marks")};
  if (lizard) step = plain_fault(board, move.cell).value_or(step);
  step.reason += " Take it back.";
  step.squares = {layout.square_of(move.cell)};
  const int lizards = board.lizards().size() + board.lizards_left();
  return {.kind = PuzzleHint::Kind::Mistake,
          .reason = step.reason,
          .squares = step.squares,
          .steps = {step},
          .premise = step.line.empty() ? "" : explain_full_axes(board.layout(), lizards)};
}

/// The first move after which no placement is left, if that can be shown.
std::optional<PuzzleHint> first_mistake(const std::vector<Move>& moves, const Position& known,
                                        Position board) {
  Budget budget(kWorkToCheckMarks);
  Position both = known;
  for (const Move move : moves) {
    if (!play(both, move) || is_dead_end(both, budget)) {
      return take_back(move, known, board, budget);
    }
    play(board, move);
  }
  return std::nullopt;
}

PuzzleHint no_deduction() {
  return {.kind = PuzzleHint::Kind::None, .reason = "No deduction applies here."};
}

PuzzleHint impossible() {
  return {.kind = PuzzleHint::Kind::Impossible,
          .reason = "No placement exists, wherever the lizards go."};
}

}  // namespace

PuzzleHint next_hint(const Task& task, const PlayerMarks& marks) {
  if (task.nursery.rows() > kLargestSide) return no_deduction();
  const Layout layout = layout_of(task.nursery);
  const std::optional<Position> start = Position::start(layout, task);
  if (!start) return impossible();
  Position known = *start;
  if (!deduce(known, Difficulty::Hard)) return impossible();

  // A deduction from marks that fit no placement would mislead, so look for a placement first.
  const std::vector<Move> moves = moves_of(layout, task.nursery, marks);
  const auto play_all = [&](Position& position) {
    return std::ranges::all_of(moves, [&](Move move) { return play(position, move); });
  };
  Budget budget(kWorkToCheckMarks);
  if (Position both = known; !play_all(both) || !complete(both, budget)) {
    if (is_dead_end(known, budget)) return impossible();
    return first_mistake(moves, known, *start).value_or(no_deduction());
  }

  Position board = *start;
  play_all(board);
  if (board.lizards_left() == 0) {
    return {.kind = PuzzleHint::Kind::Solved, .reason = "Every lizard is placed."};
  }
  board.count_segments();
  const std::optional<Deduction> deduction = next_deduction(board);
  return deduction ? explain(board, *deduction) : no_deduction();
}

std::string premise_of(const Task& task) {
  if (task.nursery.rows() > kLargestSide || task.lizards > Cells::kCapacity) return {};
  return explain_full_axes(layout_of(task.nursery), static_cast<int>(task.lizards));
}

}  // namespace sightline::lizards
