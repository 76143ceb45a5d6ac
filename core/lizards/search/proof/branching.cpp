#include "core/lizards/search/proof/branching.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

#include "core/lizards/search/bounds/cliques.hpp"

namespace sightline::lizards {
namespace {

constexpr int kRounds = 5;
constexpr int kStepsPerRound = 24;

/// One spot, with a lizard in one lane and without in the next.
struct Choice {
  int with;
  int without;
};

/// Spots with a large share, among neighbours about which the relaxation is undecided: settling
/// those moves the bound most.
std::vector<SpotIndex> choose_spots(const Subproblem& problem) {
  const auto doubt_of = [&](SpotIndex spot) {
    const int share = problem.spots[spot].share;
    return share * (kUnit - share) / kUnit;
  };
  std::vector<std::int32_t> doubt_on(problem.line_count);
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    for (const SpotIndex spot : problem.members_of(line)) doubt_on[line] += doubt_of(spot);
  }
  std::vector<std::pair<std::int64_t, SpotIndex>> ranked(problem.size());
  for (SpotIndex spot = 0; spot < problem.size(); ++spot) {
    std::int64_t around = 1;
    for (const std::uint32_t line : problem.spots[spot].lines) {
      if (problem.is_line(line)) around += doubt_on[line] - doubt_of(spot);
    }
    ranked[spot] = {-(problem.spots[spot].share + 1) * around, spot};
  }
  const auto count = std::min<std::ptrdiff_t>(kLanes / 2, std::ssize(ranked));
  std::ranges::partial_sort(ranked, ranked.begin() + count);
  std::vector<SpotIndex> spots(count);
  for (int index = 0; index < count; ++index) spots[index] = ranked[index].second;
  return spots;
}

std::vector<Choice> load_choices(const Subproblem& problem, Relaxation& relaxation,
                                 Budget& budget) {
  relaxation.load(problem, budget);
  std::vector<Choice> choices;
  int lane = 0;
  for (const SpotIndex spot : choose_spots(problem)) {
    choices.push_back({lane, lane + 1});
    relaxation.take(lane++, problem, spot);
    relaxation.close(lane++, spot);
  }
  return choices;
}

/// What is left when every choice with a hopeless side goes the other way, if there is one.
std::optional<Branch> forced_branch(Subproblem& problem, int lizards,
                                    const std::vector<Choice>& choices,
                                    const Relaxation& relaxation) {
  OpenSpots open(problem.size(), 1);
  int tightest = -1;
  for (const auto [with, without] : choices) {
    if (relaxation.allows(with, lizards) && relaxation.allows(without, lizards)) continue;
    const int lane = relaxation.allows(with, lizards) ? with : without;
    std::ranges::transform(open, relaxation.useful_spots(lane, problem, lizards), open.begin(),
                           std::bit_and<std::uint8_t>{});
    if (tightest < 0 || relaxation.bound(lane) < relaxation.bound(tightest)) tightest = lane;
  }
  if (tightest < 0) return std::nullopt;
  relaxation.store(tightest, problem);
  return Branch{std::move(problem), std::move(open)};
}

Choice best_choice(const std::vector<Choice>& choices, const Relaxation& relaxation) {
  std::int64_t highest = 0;
  for (const auto [with, without] : choices) {
    highest = std::max({highest, relaxation.bound(with), relaxation.bound(without)});
  }
  const auto drop = [&](int lane) { return (kUnit / 40) + highest - relaxation.bound(lane); };
  return *std::ranges::max_element(
      choices, {}, [&](Choice choice) { return drop(choice.with) * drop(choice.without); });
}

}  // namespace

std::vector<Branch> branch(Subproblem problem, int lizards, Relaxation& relaxation,
                           Budget& budget) {
  add_overfull_cliques(problem, budget);
  const std::vector<Choice> choices = load_choices(problem, relaxation, budget);
  const auto is_hopeless = [&](Choice choice) {
    return !relaxation.allows(choice.with, lizards) && !relaxation.allows(choice.without, lizards);
  };
  for (int round = 0; round < kRounds; ++round) {
    relaxation.improve(kStepsPerRound, budget);
    if (std::ranges::any_of(choices, is_hopeless)) return {};
  }

  std::vector<Branch> branches;
  if (std::optional<Branch> only = forced_branch(problem, lizards, choices, relaxation)) {
    branches.push_back(std::move(*only));
    return branches;
  }
  auto [worse, better] = best_choice(choices, relaxation);
  if (relaxation.bound(worse) > relaxation.bound(better)) std::swap(worse, better);
  for (const int lane : {worse, better}) {
    relaxation.store(lane, problem);
    branches.push_back({problem, relaxation.useful_spots(lane, problem, lizards)});
  }
  return branches;
}

}  // namespace sightline::lizards
