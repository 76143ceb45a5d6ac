#include "web/model/game/scores.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "web/model/storage/link.hpp"

namespace sightline::web::game {

Library::Key Result::flag() const {
  constexpr int kVersion = 3;
  return write_link({std::string(Library::kResultKind), encode(*this, kVersion), kVersion});
}

Library::Key Help::flag() const {
  constexpr int kVersion = 4;
  return write_link({std::string(Library::kHelpKind), encode(*this, kVersion), kVersion});
}

Scores::Scores(const Library& library, std::string_view puzzle) {
  std::vector<Result> all;
  for (const Link& link : library.score_flags()) {
    if (link.kind != Library::kResultKind) continue;
    auto result = decode<Result>(link.state, link.version);
    if (result && result->puzzle == puzzle) all.push_back(std::move(*result));
  }
  std::ranges::stable_sort(all, {}, &Result::time);
  std::set<Bytes> deals;
  for (Result& result : all) {
    if (result.hints == 0 && library.has_flag(Help{result.puzzle, result.deal}.flag())) {
      result.hints = 1;
    }
    if (deals.insert(encode(result.deal)).second) results_.push_back(std::move(result));
  }
}

const Result* Scores::find(const Deal& deal) const {
  const auto found = std::ranges::find(results_, deal, &Result::deal);
  return found == results_.end() ? nullptr : &*found;
}

std::optional<std::uint64_t> Scores::best_time(const Deal& deal) const {
  std::optional<std::uint64_t> best;
  for (const Result& result : results_) {
    if (result.hints > 0 || result.deal.is_tutorial() || result.deal.side != deal.side ||
        result.deal.difficulty != deal.difficulty) {
      continue;
    }
    best = std::min(best.value_or(result.milliseconds), result.milliseconds);
  }
  return best;
}

bool Scores::solved_in_time(Day day) const {
  // A daily still counts if it was solved a day late, since it may have been begun before midnight.
  return std::ranges::any_of(results_, [day](const Result& result) {
    return result.deal.kind == Deal::Kind::Daily && result.deal.number == day &&
           result.day <= day + 1;
  });
}

std::uint32_t Scores::streak(Day today) const {
  Day last = today;
  while (today - last < 2 && !solved_in_time(last)) --last;
  std::uint32_t length = 0;
  while (solved_in_time(last - length)) ++length;
  return length;
}

bool Scores::streak_needs_yesterday(Day today) const {
  return !solved_in_time(today - 1) && solved_in_time(today - 2);
}

std::optional<Deal> Scores::next_level() const {
  for (std::uint32_t number = 1; number <= kLevels; ++number) {
    if (find(Deal::level(number)) == nullptr) return Deal::level(number);
  }
  return std::nullopt;
}

}  // namespace sightline::web::game
