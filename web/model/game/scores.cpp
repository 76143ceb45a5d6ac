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

Scores::Scores(const Library& library, std::string_view puzzle) {
  std::vector<Result> all;
  for (const Link& link : library.results()) {
    auto result = decode<Result>(link.state, link.version);
    if (result && result->puzzle == puzzle) all.push_back(std::move(*result));
  }
  std::ranges::stable_sort(all, {}, &Result::time);
  std::set<Bytes> deals;
  for (Result& result : all) {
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

std::uint32_t Scores::streak(Day today) const {
  std::set<Day> days;
  for (const Result& result : results_) {
    // A daily puzzle still counts if it was solved a day late, since it may have been begun before
    // midnight.
    if (result.deal.kind == Deal::Kind::Daily && result.day <= result.deal.number + 1) {
      days.insert(result.deal.number);
    }
  }
  const Day last = days.contains(today) ? today : today - 1;
  std::uint32_t length = 0;
  while (days.contains(last - length)) ++length;
  return length;
}

}  // namespace sightline::web::game
