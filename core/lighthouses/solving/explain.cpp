#include "core/lighthouses/solving/explain.hpp"

#include <fmt/format.h>

#include "core/base/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

/// How far back a reason follows the chain of lines that bound one another.
constexpr int kLongestChain = 4;

std::string name_line(const Assignment& assignment, LineId line) {
  return assignment.is_row(line) ? fmt::format("row {}", line + 1)
                                 : fmt::format("column {}", line - assignment.column_line(0) + 1);
}

std::string capitalised(std::string name) {
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

std::string amount(int ships, bool at_least) {
  if (ships == 0 && !at_least) return "no ship";
  return fmt::format("at {} {}", at_least ? "least" : "most", counted(ships, "ship"));
}

void add_line(Hint& hint, const Assignment& assignment, LineId line) {
  const int length =
      assignment.is_row(line) ? assignment.marks().columns() : assignment.marks().rows();
  for (int place = 0; place < length; ++place)
    hint.evidence.push_back(assignment.cell_on(line, place));
}

void add_subject(Hint& hint, const Propagator& propagator, Cause cause) {
  if (cause.rule >= Rule::LineRoom) {
    add_line(hint, propagator.assignment(), cause.subject);
  } else if (cause.rule != Rule::Given && cause.rule <= Rule::LighthouseSum) {
    const Square cell = propagator.lighthouses()[cause.subject].cell;
    add_line(hint, propagator.assignment(), cell.row);
    add_line(hint, propagator.assignment(), propagator.assignment().column_line(cell.column));
  }
}

/// Why a line holds at least, or at most, what the assignment says.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than kLongestChain.
std::string why_bound(const Propagator& propagator, const Step& step, LineId line, bool at_least,
                      int depth) {
  const Assignment& assignment = propagator.assignment();
  const int bound = at_least ? assignment.line(line).total.least : assignment.line(line).total.most;
  const Cause cause = at_least ? step.why_least[line] : step.why_most[line];
  const std::string name = name_line(assignment, line);
  const std::string holds = fmt::format("{} holds {}. ", name, amount(bound, at_least));
  if (at_least && bound == 0) return {};
  if (cause.rule == Rule::LineRoom) {
    return at_least ? fmt::format("{} already has {}. ", capitalised(name), counted(bound, "ship"))
                    : fmt::format("{} has room for {}. ", capitalised(name), amount(bound, false));
  }
  if (depth == kLongestChain) return "Going round the lighthouses in this way shows that " + holds;
  if (cause.rule == Rule::FleetSum) {
    return fmt::format("Adding up the other {} shows that {}",
                       assignment.is_row(line) ? "rows" : "columns", holds);
  }
  const auto [cell, number] = propagator.lighthouses()[cause.subject];
  const LineId other = assignment.is_row(line) ? assignment.column_line(cell.column) : cell.row;
  return why_bound(propagator, step, other, !at_least, depth + 1) +
         fmt::format("The lighthouse at {} wants {}, so {}", to_string(cell), number, holds);
}

std::string reason_for(const Propagator& propagator, const Step& step) {
  const int subject = step.cause.subject;
  const auto tower = [&] { return to_string(propagator.lighthouses()[subject].cell); };
  switch (step.cause.rule) {
    case Rule::LighthouseMet:
      return fmt::format(
          "The lighthouse at {} sees all the ships it wants, so the rest of its row and column is "
          "water.",
          tower());
    case Rule::LighthouseNeedsAll:
      return fmt::format(
          "The lighthouse at {} needs {}, and its row and column have only {} where a ship may go.",
          tower(), counted(step.cells.size(), "more ship"), counted(step.cells.size(), "square"));
    case Rule::FleetMet: return "Every ship is placed, so the rest is water.";
    case Rule::FleetNeedsAll:
      return fmt::format("The fleet needs {}, and the sea has only {} where a ship may go.",
                         counted(step.cells.size(), "more ship"),
                         counted(step.cells.size(), "square"));
    case Rule::LineFull:
      return why_bound(propagator, step, subject, false, 0) + "So the rest of it is water.";
    case Rule::LineTight:
      return why_bound(propagator, step, subject, true, 0) +
             "There is no room to spare, so the marked squares must be ships.";
    default:
      return why_bound(propagator, step, subject, true, 0) +
             "There is no room to spare, and a ship on a marked square would take some.";
  }
}

std::string what_breaks(const Propagator& propagator, Cause cause) {
  if (cause.rule >= Rule::LineRoom) {
    return name_line(propagator.assignment(), cause.subject) +
           " could not hold the number of ships that it must";
  }
  if (cause.rule == Rule::Given || cause.rule >= Rule::FleetMet) {
    return "the fleet would not come to the right number of ships";
  }
  const auto [cell, number] = propagator.lighthouses()[cause.subject];
  return fmt::format("the lighthouse at {} could not see exactly {}", to_string(cell),
                     counted(number, "ship"));
}

std::string listed(std::span<const Square> cells) {
  constexpr std::size_t kMostListed = 4;
  std::string text;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    if (index == kMostListed) return text + " and elsewhere";
    if (index > 0) text += index + 1 == cells.size() ? " and " : ", ";
    text += to_string(cells[index]);
  }
  return text;
}

}  // namespace

Hint explain(const Propagator& propagator, const Step& step) {
  Hint hint{reason_for(propagator, step), step.cells, step.mark};
  add_subject(hint, propagator, step.cause);
  return hint;
}

Hint explain(const Propagator& propagator, const Refutation& refutation) {
  const bool ship = refutation.supposed == Mark::Ship;
  std::string reason =
      fmt::format("Suppose {} were {}. ", to_string(refutation.cell), ship ? "a ship" : "water");
  if (const auto& forced = refutation.forced_ships; !forced.empty()) {
    reason += fmt::format("That forces {} at {}. ", forced.size() == 1 ? "a ship" : "ships",
                          listed(forced));
  }
  reason += fmt::format("Then {}. So it is {}.", what_breaks(propagator, refutation.contradiction),
                        ship ? "water" : "a ship");
  Hint hint{reason, {refutation.cell}, opposite(refutation.supposed), refutation.forced_ships};
  add_subject(hint, propagator, refutation.contradiction);
  return hint;
}

}  // namespace sightline::lighthouses
