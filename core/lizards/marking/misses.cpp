#include "core/lizards/marking/misses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

namespace sightline::lizards {
namespace {

using Misses = std::vector<const Attempted*>;

std::string line_between(Square one, Square other) {
  if (one.row == other.row) return "row";
  if (one.column == other.column) return "column";
  return (one.row < other.row) == (one.column < other.column)
             ? "diagonal that runs down to the right"
             : "diagonal that runs down to the left";
}

std::string kind_of_wrong_board(const Task& task, const Nursery& board) {
  std::set<std::string> lines;
  bool changes_the_nursery = false;
  for (const Fault& fault : verify_placement(task, board).faults) {
    const auto is_lizard = [&](Square square) { return board[square] == Cell::Lizard; };
    if (fault.squares.size() == 2 && std::ranges::all_of(fault.squares, is_lizard)) {
      lines.insert(line_between(fault.squares[0], fault.squares[1]));
    } else if (!fault.squares.empty()) {
      changes_the_nursery = true;
    }
  }
  if (changes_the_nursery) return "the answer changes the nursery";
  if (lines.empty()) return "the answer has the wrong number of lizards";
  if (lines.size() == 1) return "lizards see each other, always along a " + *lines.begin();
  const bool only_diagonals = !lines.contains("row") && !lines.contains("column");
  return only_diagonals ? "lizards see each other, always along a diagonal"
                        : "lizards see each other";
}

/// A clause that says what went wrong. Empty if nothing did, or if it is not known what.
std::string kind_of_miss(const Attempted& attempt) {
  switch (attempt.mark.verdict) {
    case Verdict::Timeout: return "the program ran out of time";
    case Verdict::Crash: return "the program crashed";
    case Verdict::Missing: return "there is no answer";
    case Verdict::Wrong:
      if (attempt.mark.says_fail) return "the answer is FAIL, but there is a placement";
      return attempt.board == nullptr ? "the answer is not a valid board"
                                      : kind_of_wrong_board(attempt.task, *attempt.board);
    default: return "";
  }
}

/// Phrases such as "have no trees", for what is true of every case in `group` but not of all the
/// `cases`.
std::vector<std::string> traits_of(const Misses& group, std::span<const Attempted> cases) {
  std::vector<std::string> traits;
  const auto add_if = [&](std::string words, const std::function<bool(const Task&)>& is_so) {
    if (std::ranges::all_of(group, [&](const Attempted* each) { return is_so(each->task); }) &&
        !std::ranges::all_of(cases, [&](const Attempted& each) { return is_so(each.task); })) {
      traits.push_back(std::move(words));
    }
  };
  for (const Algorithm algorithm : {Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing}) {
    add_if(fmt::format("ask for {}", name_of(algorithm)),
           [&](const Task& task) { return task.algorithm == algorithm; });
  }
  const auto side_of = [](const Attempted* each) { return each->task.nursery.rows(); };
  const int smallest = side_of(std::ranges::min(group, {}, side_of));
  // Nearly any group of failures lacks the smallest cases, so size is mentioned only if at least
  // half of all cases are smaller than any in the group.
  const auto smaller = std::ranges::count_if(
      cases, [&](const Attempted& each) { return side_of(&each) < smallest; });
  if (2 * static_cast<std::size_t>(smaller) >= cases.size()) {
    traits.push_back(fmt::format("have a side of {} or more", smallest));
  }
  add_if("ask for more lizards than there are rows",
         [](const Task& task) { return std::cmp_greater(task.lizards, task.nursery.rows()); });
  add_if("have no trees", [](const Task& task) {
    return std::ranges::count(task.nursery.cells(), Cell::Tree) == 0;
  });
  return traits;
}

}  // namespace

std::vector<std::string> what_misses_share(std::span<const Attempted> cases) {
  std::map<std::string, Misses> groups;
  std::size_t misses = 0;
  for (const Attempted& each : cases) {
    const std::string kind = kind_of_miss(each);
    if (kind.empty()) continue;
    groups[kind].push_back(&each);
    ++misses;
  }
  std::multimap<std::size_t, std::string, std::greater<>> sentences;
  for (const auto& [kind, group] : groups) {
    if (group.size() < 2) continue;
    const std::string how_many = group.size() < misses
                                     ? fmt::format("{} of the {}", group.size(), misses)
                                 : misses == 2 ? "both"
                                               : fmt::format("all {}", misses);
    std::string sentence = fmt::format("In {} misses, {}.", how_many, kind);
    const std::vector<std::string> traits = traits_of(group, cases);
    for (const std::string& trait : traits) {
      sentence += (&trait == traits.data() ? " Those cases all " : ", and ") + trait;
    }
    if (!traits.empty()) sentence += '.';
    sentences.emplace(group.size(), std::move(sentence));
  }
  std::vector<std::string> commonest_first;
  for (auto& [size, sentence] : sentences) commonest_first.push_back(std::move(sentence));
  return commonest_first;
}

}  // namespace sightline::lizards
