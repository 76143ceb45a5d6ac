#include "core/lighthouses/solving/explain.hpp"

#include <fmt/core.h>

#include "core/base/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

/// How far back a reason follows the chain of lines that bound one another.
constexpr int kLongestChain = 4;

std::string name_line(const Chart& chart, LineId line) {
  return chart.is_row(line) ? fmt::format("row {}", line + 1)
                            : fmt::format("column {}", line - chart.column_line(0) + 1);
}

std::string capitalised(std::string name) {
  name.front() = static_cast<char>(name.front() - 'a' + 'A');
  return name;
}

std::string amount(int ships, bool at_least) {
  if (ships == 0 && !at_least) return "no ship";
  return fmt::format("at {} {}", at_least ? "least" : "most", counted(ships, "ship"));
}

void add_line(Hint& hint, const Chart& chart, LineId line) {
  const int length = chart.is_row(line) ? chart.marks().columns() : chart.marks().rows();
  for (int place = 0; place < length; ++place)
    hint.evidence.push_back(chart.square_on(line, place));
}

void add_subject(Hint& hint, const Deducer& deducer, Cause cause) {
  if (cause.rule >= Rule::LineRoom) {
    add_line(hint, deducer.chart(), cause.subject);
  } else if (cause.rule != Rule::Given && cause.rule <= Rule::LighthouseSum) {
    const Square square = deducer.lighthouses()[cause.subject].square;
    add_line(hint, deducer.chart(), square.row);
    add_line(hint, deducer.chart(), deducer.chart().column_line(square.column));
  }
}

/// Why a line holds at least, or at most, what the chart says.
// NOLINTNEXTLINE(misc-no-recursion): no deeper than kLongestChain.
std::string why_bound(const Deducer& deducer, const Step& step, LineId line, bool at_least,
                      int depth) {
  const Chart& chart = deducer.chart();
  const int bound = at_least ? chart.line(line).total.least : chart.line(line).total.most;
  const Cause cause = at_least ? step.why_least[line] : step.why_most[line];
  const std::string name = name_line(chart, line);
  const std::string holds = fmt::format("{} holds {}. ", name, amount(bound, at_least));
  if (at_least && bound == 0) return {};
  if (cause.rule == Rule::LineRoom) {
    return at_least ? fmt::format("{} already has {}. ", capitalised(name), counted(bound, "ship"))
                    : fmt::format("{} has room for {}. ", capitalised(name), amount(bound, false));
  }
  if (depth == kLongestChain) return "Going round the lighthouses in this way shows that " + holds;
  if (cause.rule == Rule::FleetSum) {
    return fmt::format("Adding up the other {} shows that {}",
                       chart.is_row(line) ? "rows" : "columns", holds);
  }
  const auto [square, number] = deducer.lighthouses()[cause.subject];
  const LineId other = chart.is_row(line) ? chart.column_line(square.column) : square.row;
  return why_bound(deducer, step, other, !at_least, depth + 1) +
         fmt::format("The lighthouse at {} wants {}, so {}", to_string(square), number, holds);
}

std::string reason_for(const Deducer& deducer, const Step& step) {
  const int subject = step.cause.subject;
  const auto tower = [&] { return to_string(deducer.lighthouses()[subject].square); };
  switch (step.cause.rule) {
    case Rule::LighthouseMet:
      return fmt::format(
          "The lighthouse at {} sees all the ships it wants, so the rest of its row and column is "
          "water.",
          tower());
    case Rule::LighthouseNeedsAll:
      return fmt::format(
          "The lighthouse at {} needs {}, and its row and column have only {} where a ship may go.",
          tower(), counted(step.squares.size(), "more ship"),
          counted(step.squares.size(), "square"));
    case Rule::FleetMet: return "Every ship is placed, so the rest is water.";
    case Rule::FleetNeedsAll:
      return fmt::format("The fleet needs {}, and the sea has only {} where a ship may go.",
                         counted(step.squares.size(), "more ship"),
                         counted(step.squares.size(), "square"));
    case Rule::LineFull:
      return why_bound(deducer, step, subject, false, 0) + "So the rest of it is water.";
    case Rule::LineTight:
      return why_bound(deducer, step, subject, true, 0) +
             "There is no room to spare, so the marked squares must be ships.";
    default:
      return why_bound(deducer, step, subject, true, 0) +
             "There is no room to spare, and a ship on a marked square would take some.";
  }
}

std::string what_breaks(const Deducer& deducer, Cause cause) {
  if (cause.rule >= Rule::LineRoom) {
    return name_line(deducer.chart(), cause.subject) +
           " could not hold the number of ships that it must";
  }
  if (cause.rule == Rule::Given || cause.rule >= Rule::FleetMet) {
    return "the fleet would not come to the right number of ships";
  }
  const auto [square, number] = deducer.lighthouses()[cause.subject];
  return fmt::format("the lighthouse at {} could not see exactly {}", to_string(square),
                     counted(number, "ship"));
}

std::string listed(std::span<const Square> squares) {
  constexpr std::size_t kMostListed = 4;
  std::string text;
  for (std::size_t index = 0; index < squares.size(); ++index) {
    if (index == kMostListed) return text + " and elsewhere";
    if (index > 0) text += index + 1 == squares.size() ? " and " : ", ";
    text += to_string(squares[index]);
  }
  return text;
}

}  // namespace

Hint explain(const Deducer& deducer, const Step& step) {
  Hint hint{reason_for(deducer, step), step.squares, step.mark};
  add_subject(hint, deducer, step.cause);
  return hint;
}

Hint explain(const Deducer& deducer, const Refutation& refutation) {
  const bool ship = refutation.guess == Mark::Ship;
  std::string reason =
      fmt::format("Suppose {} were {}. ", to_string(refutation.square), ship ? "a ship" : "water");
  if (const auto& forced = refutation.forced_ships; !forced.empty()) {
    reason += fmt::format("That forces {} at {}. ", forced.size() == 1 ? "a ship" : "ships",
                          listed(forced));
  }
  reason += fmt::format("Then {}. So it is {}.", what_breaks(deducer, refutation.contradiction),
                        ship ? "water" : "a ship");
  Hint hint{reason, {refutation.square}, opposite(refutation.guess), refutation.forced_ships};
  add_subject(hint, deducer, refutation.contradiction);
  return hint;
}

}  // namespace sightline::lighthouses
