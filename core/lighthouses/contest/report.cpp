#include "core/lighthouses/contest/report.hpp"

#include <fmt/format.h>

#include "core/lighthouses/rules/rules.hpp"
#include "core/text/csv.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

std::string names_with(const Contest& contest, Verdict verdict) {
  std::string text;
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    if (contest.verdict(index) == verdict) text += printable(contest.entries()[index].name) + '\n';
  }
  return text;
}

}  // namespace

std::string difficulty_report(int number) {
  return is_difficult_lighthouse(number) ? "Difficult lighthouse.\n" : "";
}

std::string forbidden_report(const Sea& sea, Square lighthouse) {
  std::string text;
  for (const Square square : squares_around(sea, lighthouse)) text += to_string(square) + '\n';
  return text;
}

std::string contest_report(const Contest& contest) {
  const std::string strays = contest.count(Verdict::OtherPuzzle) == 0
                                 ? std::string(kNoStrayEntries) + '\n'
                                 : names_with(contest, Verdict::OtherPuzzle);
  return fmt::format(
      "Exercise 3\n{}"
      "Exercise 4\nSolutions with a wrong number of ships: {}\n"
      "Exercise 5\nSolutions that break the adjacency rules: {}\n"
      "Exercise 6\nCorrect solutions: {}\n{}",
      strays, contest.count(Verdict::ShipCount), contest.count(Verdict::Adjacency),
      contest.count(Verdict::Correct), winners_report(contest));
}

std::string winners_report(const Contest& contest) {
  return names_with(contest, Verdict::Correct);
}

std::string contest_csv(const Contest& contest) {
  using Row = std::array<std::string, 3>;
  CsvWriter csv;
  csv.add_row(Row{"name", "verdict", "faults"});
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    const Entry& entry = contest.entries()[index];
    csv.add_row(Row{entry.name, std::string(name_of(contest.verdict(index))),
                    reasons_in_brief(contest.puzzle(), entry)});
  }
  return csv.text();
}

}  // namespace sightline::lighthouses
