#include "core/lighthouses/contest.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "core/lighthouses/rules.hpp"

namespace sightline::lighthouses {
namespace {

/// Boyer and Moore's vote: if any sea has a majority, it is this one.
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

}  // namespace sightline::lighthouses
