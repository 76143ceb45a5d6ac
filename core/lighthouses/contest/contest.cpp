#include "core/lighthouses/contest/contest.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/text/unicode.hpp"

namespace sightline::lighthouses {
namespace {

/// Boyer and Moore's majority vote: if more than half of the readable entries have one sea, ships
/// aside, returns that sea. Otherwise the result is arbitrary.
Sea leading_sea(const std::vector<Entry>& entries) {
  Sea leader;
  std::size_t lead = 0;
  for (const Entry& entry : entries) {
    if (entry.damage) continue;
    const Sea sea = without_ships(entry.sea);
    if (lead == 0) leader = sea;
    lead = sea == leader ? lead + 1 : lead - 1;
  }
  return leader;
}

}  // namespace

Contest::Contest(Puzzle puzzle, std::vector<Entry> entries)
    : puzzle_(std::move(puzzle)), entries_(std::move(entries)) {
  judge_new_entries();
}

void Contest::set_puzzle(Puzzle puzzle) {
  *this = Contest(std::move(puzzle), std::move(entries_));
}

void Contest::add(std::vector<Entry> entries) {
  std::ranges::move(entries, std::back_inserter(entries_));
  judge_new_entries();
}

void Contest::judge_new_entries() {
  for (std::size_t index = verdicts_.size(); index < entries_.size(); ++index) {
    verdicts_.push_back(verdict_of(puzzle_, entries_[index]));
    ++counts_[static_cast<std::size_t>(verdicts_.back())];
  }
}

std::optional<Puzzle> Contest::puzzle_of_the_majority() const {
  const std::size_t readable = entries_.size() - count(Verdict::Unreadable);
  if (2 * count(Verdict::OtherPuzzle) <= readable) return std::nullopt;

  Sea sea = leading_sea(entries_);
  std::map<int, std::size_t> votes_by_fleet;
  std::size_t votes = 0;
  for (const Entry& entry : entries_) {
    if (entry.damage || without_ships(entry.sea) != sea) continue;
    ++votes;
    ++votes_by_fleet[count_ships(entry.sea)];
  }
  if (2 * votes <= readable) return std::nullopt;
  const auto fleet = std::ranges::max_element(votes_by_fleet, {}, [this](const auto& each) {
    return std::pair(each.second, each.first == puzzle_.ships);
  });
  return Puzzle{std::move(sea), fleet->first, puzzle_.lit};
}

std::vector<Duplicate> find_duplicates(std::span<const Entry> entries) {
  std::unordered_map<std::string, std::size_t> first_by_name;
  // The first entry with each name and grid. Only names that repeat are put in, so that a large
  // contest's grids need not all be turned into text.
  std::map<std::pair<std::size_t, std::string>, std::size_t> first_by_grid;
  const auto grid = [&](std::size_t index) {
    const Entry& entry = entries[index];
    return entry.damage ? entry.damage->rows : write_sea(entry.sea);
  };
  std::vector<Duplicate> duplicates;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (entries[index].name == kNoName) continue;
    const std::size_t first =
        first_by_name.try_emplace(fold_case(entries[index].name), index).first->second;
    if (first == index) continue;
    first_by_grid.try_emplace({first, grid(first)}, first);
    const auto [twin, is_new] = first_by_grid.try_emplace({first, grid(index)}, index);
    duplicates.push_back({index, is_new ? first : twin->second, !is_new});
  }
  return duplicates;
}

}  // namespace sightline::lighthouses
