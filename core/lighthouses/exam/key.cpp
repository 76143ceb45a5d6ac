#include "core/lighthouses/exam/key.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/exam/mistakes.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/text/phrases.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::lighthouses {
namespace {

const char* place_in_the_answers(Verdict verdict) {
  switch (verdict) {
    case Verdict::Unreadable: return "cannot be read, and counts in no part";
    case Verdict::OtherPuzzle: return "is for another puzzle, and is named in part 3";
    case Verdict::ShipCount: return "has a wrong number of ships, and counts in part 4";
    case Verdict::Adjacency: return "breaks the adjacency rules, and counts in part 5";
    case Verdict::LighthouseCount:
    case Verdict::Unlit: return "passes parts 3 to 5, but is not correct";
    case Verdict::Correct: return "keeps every rule, and is named in part 6";
  }
  return "";
}

/// A sentence about the faults that a later part must not count again. Empty if there are none.
std::string later_faults(const Puzzle& puzzle, const Sea& sea, Verdict verdict) {
  const int ships = count_ships(sea);
  if (verdict == Verdict::OtherPuzzle && puzzle.ships.value_or(ships) != ships) {
    return fmt::format(" It has {}, but part 4 leaves it out.", counted(ships, "ship"));
  }
  const bool is_out = verdict == Verdict::OtherPuzzle || verdict == Verdict::ShipCount;
  return is_out && !contacts(sea).empty()
             ? " A ship in it touches something, but part 5 leaves it out."
             : "";
}

std::string entries_explained(const Contest& contest) {
  std::string text;
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    const Entry& entry = contest.entries()[index];
    const Verdict verdict = contest.verdict(index);
    const std::string reasons = printable(reasons_in_brief(contest.puzzle(), entry));
    text += fmt::format("Entry {}, {}, {}{}{}.{}\n", index + 1, printable(entry.name),
                        place_in_the_answers(verdict), reasons.empty() ? "" : ": ", reasons,
                        later_faults(contest.puzzle(), entry.sea, verdict));
  }
  return text.empty() ? "There are no entries.\n" : text;
}

std::string names_or_nobody(const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) text.append(text.empty() ? "" : ", ").append(name);
  return names.empty() ? "nobody" : text;
}

/// The parts of `given` that are wrong, a sentence for each. Empty if none is.
std::string wrong_parts(const ExamAnswers& given, const ExamAnswers& right) {
  std::string text;
  if (given.other_puzzle != right.other_puzzle) {
    text += fmt::format("Part 3 names {}. ", names_or_nobody(given.other_puzzle));
  }
  if (given.ship_count != right.ship_count) {
    text += fmt::format("Part 4 gives {}. ", given.ship_count);
  }
  if (given.adjacency != right.adjacency) {
    text += fmt::format("Part 5 gives {}. ", given.adjacency);
  }
  if (given.correct != right.correct) {
    text += fmt::format("Part 6 names {}. ", names_or_nobody(given.correct));
  }
  if (!text.empty()) text.pop_back();
  return text;
}

/// Wrong answers in words, and the mistakes that give them, a line for each.
struct Symptom {
  std::string answers;
  std::string causes;
};

std::string mistakes_explained(const Puzzle& puzzle, std::span<const Entry> entries) {
  const ExamAnswers right = answers_of({}, puzzle, entries);
  std::vector<Symptom> symptoms;
  std::string hidden;
  for (const Mistake& mistake : known_mistakes()) {
    const std::string answers = wrong_parts(answers_of(mistake.checker, puzzle, entries), right);
    const std::string line = "- " + mistake.description + '\n';
    if (answers.empty()) {
      hidden += line;
      continue;
    }
    auto place = std::ranges::lower_bound(symptoms, answers, {}, &Symptom::answers);
    if (place == symptoms.end() || place->answers != answers) {
      place = symptoms.insert(place, {answers, {}});
    }
    place->causes += line;
  }

  std::string text;
  if (!symptoms.empty()) {
    text +=
        "\nWhat a wrong answer points to\n\n"
        "Find your wrong answers below; a part that is not mentioned is right. Under them are the "
        "mistakes that give just those answers. If yours are not here, your program has another "
        "mistake, or several: start with its first wrong part, and print its verdict on each "
        "entry.\n";
  }
  for (const auto& [answers, causes] : symptoms) text += fmt::format("\n{}\n{}", answers, causes);
  if (!hidden.empty()) {
    text +=
        "\nMistakes that these entries do not show\n\n"
        "A program with any one of these still gives the right answers here.\n" +
        hidden;
  }
  return text;
}

}  // namespace

std::string write_key(const Puzzle& puzzle, std::span<const Entry> entries) {
  const Contest contest(puzzle, {entries.begin(), entries.end()});
  return fmt::format(
      "The right answers\n\n{}\nWhy each entry is what it is\n\n"
      "A square is given as (row,column), counted from 1.\n{}{}",
      contest_report(contest), entries_explained(contest), mistakes_explained(puzzle, entries));
}

}  // namespace sightline::lighthouses
