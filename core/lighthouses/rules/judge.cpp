#include "core/lighthouses/rules/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/lighthouses/rules/rules.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lighthouses {
namespace {

bool same_size(const Sea& left, const Sea& right) {
  return left.rows() == right.rows() && left.columns() == right.columns();
}

std::vector<Sighting> wrong_sightings(const Sea& sea) {
  std::vector<Sighting> wrong = sightings(sea);
  std::erase_if(wrong, [](const Sighting& each) { return each.seen == each.wanted; });
  return wrong;
}

Fault change_fault(const Sea& puzzle, const Sea& answer, Square square) {
  const Cell set = puzzle[square];
  const Cell given = answer[square];
  const std::string place = to_string(square);
  if (!set.is_lighthouse()) return {fmt::format("an extra lighthouse at {}", place), {square}};
  if (given.is_ship()) return {fmt::format("a ship on the lighthouse at {}", place), {square}};
  if (given.is_water()) return {fmt::format("the lighthouse at {} is missing", place), {square}};
  return {fmt::format("the lighthouse at {} says {}, not {}", place, given.number(), set.number()),
          {square}};
}

Fault contact_fault(const Sea& sea, const Contact& contact) {
  return {
      fmt::format("the ship at {} touches the {} at {}", to_string(contact.ship),
                  sea[contact.other].is_ship() ? "ship" : "lighthouse", to_string(contact.other)),
      {contact.ship, contact.other}};
}

Fault sighting_fault(const Sighting& sighting) {
  return {fmt::format("the lighthouse at {} wants {} and sees {}", to_string(sighting.lighthouse),
                      counted(sighting.wanted, "ship"), sighting.seen),
          {sighting.lighthouse}};
}

Fault unlit_fault(Square ship) {
  return {fmt::format("the ship at {} has no lighthouse in its row or column", to_string(ship)),
          {ship}};
}

void add_squares(std::vector<Square>& squares, Square square) {
  squares.push_back(square);
}

void add_squares(std::vector<Square>& squares, const Contact& contact) {
  squares.push_back(contact.ship);
  squares.push_back(contact.other);
}

void add_squares(std::vector<Square>& squares, const Sighting& sighting) {
  squares.push_back(sighting.lighthouse);
}

template <typename Finding, typename Describe>
std::vector<Fault> describe_all(const std::vector<Finding>& findings, std::size_t most,
                                const Describe& describe) {
  std::vector<Fault> faults;
  std::vector<Square> others;
  for (const Finding& finding : findings) {
    if (faults.size() < most) {
      faults.push_back(describe(finding));
    } else {
      add_squares(others, finding);
    }
  }
  if (others.empty()) return faults;
  std::ranges::sort(others);
  others.erase(std::unique(others.begin(), others.end()), others.end());
  faults.push_back({fmt::format("and {} more", findings.size() - most), std::move(others)});
  return faults;
}

std::vector<Fault> other_puzzle_faults(const Sea& puzzle, const Sea& answer, std::size_t most) {
  if (!same_size(puzzle, answer)) {
    return {
        {fmt::format("the sea has {} and {} columns, not {} and {}", counted(answer.rows(), "row"),
                     answer.columns(), puzzle.rows(), puzzle.columns()),
         {}}};
  }
  return describe_all(changed_lighthouses(puzzle, answer), most,
                      [&](Square square) { return change_fault(puzzle, answer, square); });
}

}  // namespace

std::string_view name_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::Unreadable: return "unreadable";
    case Verdict::OtherPuzzle: return "other_puzzle";
    case Verdict::ShipCount: return "ship_count";
    case Verdict::Adjacency: return "adjacency";
    case Verdict::LighthouseCount: return "lighthouse_count";
    case Verdict::Correct: return "correct";
    case Verdict::Unlit: return "unlit";
  }
  return {};
}

Verdict verdict_of(const Puzzle& puzzle, const Sea& answer) {
  if (!same_size(puzzle.sea, answer) || !changed_lighthouses(puzzle.sea, answer).empty()) {
    return Verdict::OtherPuzzle;
  }
  if (puzzle.ships && count_ships(answer) != *puzzle.ships) return Verdict::ShipCount;
  if (!contacts(answer).empty()) return Verdict::Adjacency;
  if (!wrong_sightings(answer).empty()) return Verdict::LighthouseCount;
  if (puzzle.lit && !unlit_ships(answer).empty()) return Verdict::Unlit;
  return Verdict::Correct;
}

Verdict verdict_of(const Puzzle& puzzle, const Entry& entry) {
  return entry.damage ? Verdict::Unreadable : verdict_of(puzzle, entry.sea);
}

std::vector<Fault> faults_of(const Puzzle& puzzle, const Entry& entry, std::size_t most) {
  if (entry.damage) {
    const Diagnostic& cause = entry.damage->cause;
    return {{fmt::format("line {}: {}", cause.line, cause.message), entry.damage->squares}};
  }
  const Sea& sea = entry.sea;
  switch (verdict_of(puzzle, sea)) {
    case Verdict::OtherPuzzle: return other_puzzle_faults(puzzle.sea, sea, most);
    case Verdict::ShipCount:
      return {
          {fmt::format("{}, not {}", counted(count_ships(sea), "ship"), puzzle.ships.value_or(0)),
           sea.find_all(Cell::ship())}};
    case Verdict::Adjacency:
      return describe_all(contacts(sea), most,
                          [&](const Contact& contact) { return contact_fault(sea, contact); });
    case Verdict::LighthouseCount: return describe_all(wrong_sightings(sea), most, sighting_fault);
    case Verdict::Unlit: return describe_all(unlit_ships(sea), most, unlit_fault);
    default: return {};
  }
}

std::string reasons_in_brief(const Puzzle& puzzle, const Entry& entry) {
  std::string text;
  for (const Fault& fault : faults_of(puzzle, entry, 4)) {
    text.append(text.empty() ? "" : "; ").append(fault.message);
  }
  return text;
}

}  // namespace sightline::lighthouses
