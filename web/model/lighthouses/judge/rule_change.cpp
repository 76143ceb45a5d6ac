#include "web/model/lighthouses/judge/rule_change.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/text/safe_text.hpp"
#include "web/model/lighthouses/judge/judge.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

/// At most this many entrants are named. Those who would win or lose come first.
constexpr std::size_t kMostNamed = 12;

struct VerdictChange {
  const Entry* entry;
  Verdict from;
  Verdict to;
};

}  // namespace

Card effect_of_rules(const Rules& rules, const Document& contest) {
  const Puzzle changed = rules.on(contest.puzzle.sea);
  if (changed == contest.puzzle) {
    return {Tone::Neutral, "These are the rules now", "Change one to see what it would do."};
  }
  std::vector<VerdictChange> changes;
  for (const Entry& entry : *contest.entries) {
    const VerdictChange change{&entry, verdict_of(contest.puzzle, entry),
                               verdict_of(changed, entry)};
    if (change.from != change.to) changes.push_back(change);
  }
  std::ranges::stable_partition(changes, [](const VerdictChange& change) {
    return change.from == Verdict::Correct || change.to == Verdict::Correct;
  });
  std::string detail;
  for (std::size_t index = 0; index < std::min(changes.size(), kMostNamed); ++index) {
    const auto& [entry, from, to] = changes[index];
    detail += fmt::format("{}: {} → {}\n", printable(entry->name.substr(0, 60)), label_of(from),
                          label_of(to));
  }
  if (changes.size() > kMostNamed) {
    detail += fmt::format("and {} more\n", grouped(changes.size() - kMostNamed));
  }
  if (!changes.empty()) detail += '\n';
  detail += contest.preferences.frozen
                ? "A link or file that players already have keeps the old rules."
                : "The puzzle's solutions will be counted again.";
  if (changes.empty()) return {Tone::Neutral, "No verdict would change", detail};
  return {Tone::Warning, tally(changes.size(), "verdict") + " would change", detail};
}

}  // namespace sightline::web::lighthouses_page
