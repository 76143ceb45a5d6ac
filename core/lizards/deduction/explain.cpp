#include "core/lizards/deduction/explain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/safe_text.hpp"
#include "core/lizards/search/board/segments.hpp"

namespace sightline::lizards::deduction {
namespace {

using Kind = HintStep::Kind;

std::string_view line_word(Axis axis) {
  return axis == Rows ? "row" : "column";
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(text.front() - 'a' + 'A');
  return text;
}

std::string listed(const Cells& cells, std::string_view last_joint) {
  std::string text;
  int left = cells.size();
  for (const CellId cell : cells) {
    text += to_string(square_of(cell));
    if (--left > 0) text += left == 1 ? last_joint : ", ";
  }
  return text;
}

/// "(1,2), (1,3) or (1,5)".
std::string any_of(const Cells& cells) {
  return listed(cells, " or ");
}

/// A step about a stretch, with its open cells as the evidence.
HintStep step_on(const Position& position, Stretch stretch, Kind kind, std::string reason) {
  return {.kind = kind,
          .reason = std::move(reason),
          .stretch = squares_of(position.layout().cells_of(stretch)),
          .evidence = squares_of(position.open_in(stretch))};
}

HintStep marking(HintStep step, const Cells& cells, CellMark mark) {
  step.squares = squares_of(cells);
  step.mark = mark;
  return step;
}

std::string needs_a_lizard(const Position& position, Stretch stretch) {
  return capitalised(name_of_stretch(position.layout(), stretch)) + " needs a lizard";
}

HintStep last_cell(const Position& position, Stretch stretch) {
  const Cells open = position.open_in(stretch);
  const std::string reason =
      fmt::format("{}, and {} is its {}.", needs_a_lizard(position, stretch), any_of(open),
                  position.layout().cells_of(stretch).size() == 1 ? "only cell" : "last open cell");
  return marking(step_on(position, stretch, Kind::Conclusion, reason), open, CellMark::Lizard);
}

HintStep sees_all(const Position& position, Stretch stretch) {
  const Cells open = position.open_in(stretch);
  const Cells crossed = cells_that_see_all(position, stretch);
  const std::string reason = fmt::format(
      "{}, at {}. {}, that lizard will see {}, so cross {} out.", needs_a_lizard(position, stretch),
      any_of(open), open.size() == 2 ? "Either way" : "Whichever it is", listed(crossed, " and "),
      crossed.size() == 1 ? "that cell" : "those cells");
  return marking(step_on(position, stretch, Kind::Conclusion, reason), crossed, CellMark::Cross);
}

std::vector<HintStep> supposition(const Position& position, const Deduction& deduction) {
  const Cells pair = position.open_in(deduction.stretch);
  Cells supposed;
  supposed.insert(deduction.supposed);
  const std::string opening =
      fmt::format("{}, at {}. Suppose it is at {}.", needs_a_lizard(position, deduction.stretch),
                  any_of(pair), any_of(supposed));
  std::vector steps{marking(step_on(position, deduction.stretch, Kind::Supposition, opening),
                            supposed, CellMark::Lizard)};
  Position pencilled = position;
  pencilled.place(deduction.supposed);
  for (const Stretch stretch : deduction.chain) {
    const Cells open = pencilled.open_in(stretch);
    const std::string name = name_of_stretch(position.layout(), stretch);
    // The evidence is what is open on the real board: the cells that the pencilled lizards take.
    if (open.empty()) {
      steps.push_back(step_on(position, stretch, Kind::Contradiction,
                              fmt::format("But then {} has no open cell for its lizard.", name)));
    } else {
      const std::string reason =
          fmt::format("Then {} has only {} left for its lizard.", name, any_of(open));
      steps.push_back(
          marking(step_on(position, stretch, Kind::Consequence, reason), open, CellMark::Lizard));
      pencilled.place(open.first());
    }
  }
  const std::string closing = fmt::format("So the lizard is not at {}: it is at {}.",
                                          any_of(supposed), any_of(pair - supposed));
  steps.push_back(marking(step_on(position, deduction.stretch, Kind::Conclusion, closing),
                          pair - supposed, CellMark::Lizard));
  return steps;
}

std::string premise(const Position& position, const Deduction& deduction) {
  const Layout& layout = position.layout();
  const int left = position.lizards_left();
  const int lizards = position.lizards().size() + left;
  std::string text = explain_full_axes(layout, lizards);
  for (const Axis axis : kAxes) {
    const auto on_axis = [&](Stretch stretch) { return layout.axis_of(stretch) == axis; };
    const bool used = on_axis(deduction.stretch) || std::ranges::any_of(deduction.chain, on_axis);
    if (!used || layout.stretches(axis).size() == lizards) continue;
    if (!text.empty()) text += ' ';
    text += fmt::format("With {} to go and open cells in only {} of the {}s, {} needs a lizard.",
                        counted(left, "lizard"), counted(left, "stretch", "stretches"),
                        line_word(axis), left == 1 ? "that stretch" : "each of those");
  }
  return text;
}

}  // namespace

std::string name_of_stretch(const Layout& layout, Stretch stretch) {
  const Axis axis = layout.axis_of(stretch);
  const std::vector<Square> cells = squares_of(layout.cells_of(stretch));
  const auto line_of = [&](Square cell) { return axis == Rows ? cell.row : cell.column; };
  const int line = line_of(cells.front());
  const auto on_line = std::ranges::count(squares_of(layout.cells()), line, line_of);
  if (on_line == std::ssize(cells)) return fmt::format("{} {}", line_word(axis), line + 1);

  const Square before = advanced(cells.front(), axis, -1);
  const Square after = advanced(cells.back(), axis, 1);
  if (place_on_line(before, axis) < 0) {
    return fmt::format("the stretch {} the tree at {}", axis == Rows ? "left of" : "above",
                       to_string(after));
  }
  if (place_on_line(after, axis) == layout.side()) {
    return fmt::format("the stretch {} the tree at {}", axis == Rows ? "right of" : "below",
                       to_string(before));
  }
  return fmt::format("the stretch between the trees at {} and {}", to_string(before),
                     to_string(after));
}

std::string explain_full_axes(const Layout& layout, int lizards) {
  const bool rows = layout.stretches(Rows).size() == lizards;
  const bool columns = layout.stretches(Columns).size() == lizards;
  if (lizards == 0 || (!rows && !columns)) return {};
  const std::string_view line = line_word(rows ? Rows : Columns);
  if (layout.cells().size() == layout.side() * layout.side()) {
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
      hint.steps = {last_cell(position, deduction.stretch)};
      break;
    case Difficulty::Medium:
      hint.kind = PuzzleHint::Kind::SeesAll;
      hint.steps = {sees_all(position, deduction.stretch)};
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
