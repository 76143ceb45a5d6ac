#include "core/lizards/tiered_suite.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <utility>

#include "core/base/random.hpp"
#include "core/lizards/suite.hpp"

namespace sightline::lizards {
namespace {

struct Range {
  int least = 0;
  int most = 0;

  int pick(Random& random) const {
    return least + static_cast<int>(random.below(most - least + 1));
  }
};

struct Tier {
  std::string_view name;
  int twins = 0;
  double points = 0;  ///< For each case.
  Range side;         ///< The edge tier has none: its nurseries are drawn below.
  Range tree_percent;
};

// A seed's suite is promised to stay the same, so these numbers are fixed. The teacher's guide has
// the scores by which they were chosen.
std::vector<Tier> tiers_of(Level level) {
  switch (level) {
    case Level::Intro:
      return {{"edge", 6, 2.5, {}, {}},
              {"small", 5, 3, {4, 5}, {10, 30}},
              {"search", 4, 5, {6, 7}, {5, 20}}};
    case Level::Course:
      return {{"edge", 6, 1, {}, {}},
              {"small", 4, 1, {4, 6}, {10, 30}},
              {"search", 5, 2, {8, 9}, {10, 25}},
              {"pruning", 6, 2, {12, 12}, {20, 35}},
              {"large", 4, 4.5, {15, 18}, {40, 50}}};
    case Level::Contest:
      return {{"edge", 6, 0.5, {}, {}},
              {"search", 3, 1, {8, 9}, {10, 25}},
              {"pruning", 4, 2, {12, 12}, {20, 35}},
              {"large", 6, 3, {15, 18}, {40, 50}},
              {"huge", 6, 3, {25, 32}, {50, 60}}};
  }
  return {};
}

struct Edge {
  std::string_view note;
  std::string_view trees;
};

constexpr auto kEdges = std::to_array<Edge>({
    {"n = 1", "./"},
    {"as many lizards as rows do not fit", ".../.../.../"},
    {"several lizards in one row", "#####/#####/.#.#./#####/#####/"},
    {"a tree blocks a diagonal", ".#./###/.#./"},
    {"the first row must stay empty", "#.#/.#./###/"},
    {"more lizards than rows", "..#../#####/.#.#./#####/..#../"},
});

/// `twins` has pairs: each solvable case, and then its twin.
void add_shuffled(std::vector<KnownCase> twins, const Tier& tier, Random& random,
                  TieredSuite& suite) {
  const std::size_t first = suite.cases.size();
  std::vector<std::size_t> place(twins.size());
  std::iota(place.begin(), place.end(), first);
  random.shuffle(place);
  suite.cases.resize(first + twins.size());
  suite.rubric.resize(first + twins.size(), {tier.points, {}, std::string(tier.name)});
  for (std::size_t index = 0; index < twins.size(); ++index) {
    suite.cases[place[index]] = std::move(twins[index]);
    if (index % 2 == 1) suite.rubric[place[index]].twin = place[index - 1];
  }
}

KnownCase with_one_more(KnownCase tight) {
  ++tight.task.lizards;
  tight.answer = {};
  tight.kind = CaseKind::Impossible;
  return tight;
}

}  // namespace

TieredSuite tiered_suite(const TieredRequest& request, const RunControl& control,
                         const std::function<void(std::size_t)>& report) {
  Random random(request.seed);
  TieredSuite suite;
  std::uint32_t turn = random.below(3);
  for (const Tier& tier : tiers_of(request.level)) {
    std::vector<KnownCase> twins;
    for (int index = 0; index < tier.twins; ++index) {
      if (report) report(suite.cases.size() + twins.size());
      const bool is_edge = tier.side.most == 0;
      const CaseRequest one{
          .side = tier.side.pick(random),
          .tree_percent = tier.tree_percent.pick(random),
          .kind = CaseKind::Tight,
          .algorithm = request.algorithm.value_or(static_cast<Algorithm>(turn++ % 3)),
          .seed = random.next()};
      Generated tight =
          is_edge ? generate_on(plant(kEdges[index].trees), one, control) : generate(one, control);
      if (!tight.known) return {.cases = {}, .rubric = {}, .failure = std::move(tight.failure)};
      if (is_edge) tight.known->note = kEdges[index].note;
      twins.push_back(*tight.known);
      twins.push_back(with_one_more(*tight.known));
    }
    add_shuffled(std::move(twins), tier, random, suite);
  }
  return suite;
}

}  // namespace sightline::lizards
