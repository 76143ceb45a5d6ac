#include "core/lizards/puzzle/hint_wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "core/lizards/board/segments.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards::deduction {
namespace {

using Kind = HintStep::Kind;

std::string_view line_word(int axis) {
  return axis == kRow ? "row" : "column";
}

/// The cells as alternatives in a sentence, such as "(1,2), (1,3) or (1,5)".
std::string any_of(const Position& position, const Cells& cells) {
  return listed(position.layout().squares_of(cells), " or ");
}

/// A step about a segment, with its open cells as the evidence.
HintStep step_on(const Position& position, SegmentId segment, Kind kind, std::string reason) {
  return {.kind = kind,
          .reason = std::move(reason),
          .evidence = position.layout().squares_of(position.open_in(segment)),
          .line = position.layout().squares_of(position.layout().cells_of(segment))};
}

HintStep marking(const Position& position, HintStep step, const Cells& cells, CellMark mark) {
  step.squares = position.layout().squares_of(cells);
  step.mark = mark;
  return step;
}

std::string needs_a_lizard(const Position& position, SegmentId segment) {
  return capitalised(name_of_segment(position.layout(), segment)) + " needs a lizard";
}

HintStep last_cell(const Position& position, SegmentId segment) {
  const Cells open = position.open_in(segment);
  const std::string reason = fmt::format(
      "{}, and {} is its {}.", needs_a_lizard(position, segment), any_of(position, open),
      position.layout().cells_of(segment).size() == 1 ? "only cell" : "last open cell");
  return marking(position, step_on(position, segment, Kind::Conclusion, reason), open,
                 CellMark::Piece);
}

HintStep sees_all(const Position& position, SegmentId segment) {
  const Cells open = position.open_in(segment);
  const Cells crossed = cells_that_see_all(position, segment);
  const std::string reason = fmt::format("{}, at {}. {}, that lizard will see {}, so cross {} out.",
                                         needs_a_lizard(position, segment), any_of(position, open),
                                         open.size() == 2 ? "Either way" : "Whichever it is",
                                         listed(position.layout().squares_of(crossed)),
                                         crossed.size() == 1 ? "that cell" : "those cells");
  return marking(position, step_on(position, segment, Kind::Conclusion, reason), crossed,
                 CellMark::Cross);
}

std::vector<HintStep> supposition(const Position& position, const Deduction& deduction) {
  const Cells pair = position.open_in(deduction.segment);
  Cells supposed;
  supposed.insert(deduction.supposed);
  const std::string opening =
      fmt::format("{}, at {}. Suppose it is at {}.", needs_a_lizard(position, deduction.segment),
                  any_of(position, pair), any_of(position, supposed));
  std::vector steps{marking(position,
                            step_on(position, deduction.segment, Kind::Supposition, opening),
                            supposed, CellMark::Piece)};
  Position pencilled = position;
  pencilled.place(deduction.supposed);
  for (const SegmentId segment : deduction.chain) {
    const Cells open = pencilled.open_in(segment);
    const std::string name = name_of_segment(position.layout(), segment);
    // The step highlights the segment's cells that are open on the real board, which are those that
    // the supposed lizards rule out.
    if (open.empty()) {
      steps.push_back(step_on(position, segment, Kind::Contradiction,
                              fmt::format("But then {} has no open cell for its lizard.", name)));
    } else {
      const std::string reason =
          fmt::format("Then {} has only {} left for its lizard.", name, any_of(position, open));
      steps.push_back(marking(position, step_on(position, segment, Kind::Consequence, reason), open,
                              CellMark::Piece));
      pencilled.place(open.first());
    }
  }
  const std::string closing =
      fmt::format("So the lizard is not at {}: it is at {}.", any_of(position, supposed),
                  any_of(position, pair - supposed));
  steps.push_back(marking(position, step_on(position, deduction.segment, Kind::Conclusion, closing),
                          pair - supposed, CellMark::Piece));
  return steps;
}

std::string premise(const Position& position, const Deduction& deduction) {
  const Layout& layout = position.layout();
  const int left = position.lizards_left();
  const int lizards = position.lizards().size() + left;
  std::string text = explain_full_axes(layout, lizards);
  for (const int axis : kAxes) {
    const auto on_axis = [&](SegmentId segment) { return layout.direction_of(segment) == axis; };
    const bool used = on_axis(deduction.segment) || std::ranges::any_of(deduction.chain, on_axis);
    if (!used || layout.segment_count(axis) == lizards) continue;
    if (!text.empty()) text += ' ';
    text += fmt::format("With {} to go and open cells in only {} of the {}s, {} needs a lizard.",
                        counted(left, "lizard"), counted(left, "stretch", "stretches"),
                        line_word(axis), left == 1 ? "that stretch" : "each of those");
  }
  return text;
}

}  // namespace

std::string name_of_segment(const Layout& layout, SegmentId segment) {
  const int axis = layout.direction_of(segment);
  const std::vector<Square> cells = layout.squares_of(layout.cells_of(segment));
  const auto line_of = [&](Square cell) { return axis == kRow ? cell.row : cell.column; };
  const int line = line_of(cells.front());
  const auto on_line = std::ranges::count(layout.squares_of(layout.all()), line, line_of);
  if (on_line == std::ssize(cells)) return fmt::format("{} {}", line_word(axis), line + 1);

  const Square before = advanced(cells.front(), axis, -1);
  const Square after = advanced(cells.back(), axis, 1);
  if (place_on_line(before, axis) < 0) {
    return fmt::format("the stretch {} the tree at {}", axis == kRow ? "left of" : "above",
                       to_string(after));
  }
  if (place_on_line(after, axis) == layout.side()) {
    return fmt::format("the stretch {} the tree at {}", axis == kRow ? "right of" : "below",
                       to_string(before));
  }
  return fmt::format("the stretch between the trees at {} and {}", to_string(before),
                     to_string(after));
}

std::string explain_full_axes(const Layout& layout, int lizards) {
  const bool rows = layout.segment_count(kRow) == lizards;
  const bool columns = layout.segment_count(kColumn) == lizards;
  if (lizards == 0 || (!rows && !columns)) return {};
  const std::string_view line = line_word(rows ? kRow : kColumn);
  if (layout.all().size() == layout.side() * layout.side()) {
    return "There are as many lizards as rows, and no two can share a row or a column, so each row "
           "and each column holds exactly one.";
  }
  return fmt::format(
      "The trees cut the {}s into {}{}. No two lizards can share a stretch, so with {} each "
      "stretch{} holds exactly one.",
      line, counted(lizards, "stretch", "stretches"),
      rows && columns ? fmt::format(", and the columns into {}", lizards) : "",
      counted(lizards, "lizard"), rows && columns ? "" : fmt::format(" of a {}", line));
}

PuzzleHint explain(const Position& position, const Deduction& deduction) {
  PuzzleHint hint;
  switch (deduction.difficulty) {
    case Difficulty::Easy:
      hint.kind = PuzzleHint::Kind::LastCell;
      hint.steps = {last_cell(position, deduction.segment)};
      break;
    case Difficulty::Medium:
      hint.kind = PuzzleHint::Kind::SeesAll;
      hint.steps = {sees_all(position, deduction.segment)};
      break;
    case Difficulty::Hard:
      hint.kind = PuzzleHint::Kind::Supposition;
      hint.steps = supposition(position, deduction);
      break;
  }
  for (const HintStep& step : hint.steps) {
    hint.reason += (hint.reason.empty() ? "" : " ") + step.reason;
  }
  hint.squares = hint.steps.back().squares;
  hint.mark = hint.steps.back().mark;
  hint.premise = premise(position, deduction);
  return hint;
}

}  // namespace sightline::lizards::deduction
