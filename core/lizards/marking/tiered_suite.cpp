#include "core/lizards/marking/tiered_suite.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <string_view>
#include <utility>
#include <variant>

#include "core/base/random.hpp"
#include "core/lizards/marking/known_cases.hpp"
#include "core/lizards/marking/nursery_kinds.hpp"
#include "core/lizards/marking/plain_search.hpp"

namespace sightline::lizards {
namespace {

struct Edge {
  std::string_view note;
  std::string_view trees;
};

/// The hand-made edge cases. SA gets them in this order, since the first two leave a lizard an
/// empty cell to move to.
constexpr auto kEdges = std::to_array<Edge>({
    {"more lizards than rows", "..#../#####/.#.#./#####/..#../"},
    {"the first row must stay empty", "#.#/.#./###/"},
    {"n = 1", "./"},
    {"several lizards in one row", "#####/#####/.#.#./#####/#####/"},
    {"a tree blocks a diagonal", ".#./###/.#./"},
    {"as many lizards as rows do not fit", ".../.../.../"},
});

/// Marks a group of cases whose nurseries are the hand-made ones in `kEdges`.
struct EdgeKind {};

// A plain program in Python meets some 50,000 boards a second, and makes from 5,000 to 500,000
// annealing moves. C++ is about fifty times as fast. docs/reference/suites.md has the scores that
// follow.

/// Nurseries so small that even a BFS that meets each board in every order of its lizards finishes.
constexpr SmallKind kTiny{.side = {4, 5}, .most_boards = 300};
/// Nurseries that a BFS in Python finishes within a second, if it copies its boards and keeps a
/// visited set.
constexpr SmallKind kSmall{.side = {5, 6}, .most_boards = 1500};
/// Nurseries that a DFS by rows or by columns solves, and that are beyond nearly any annealer in
/// Python.
constexpr NarrowKind kNarrow{.side = 12,
                             .trees = {5, 7},
                             .wooded_rows = 5,
                             .boards = {0, 20'000},
                             .most_placements = 6,
                             .suits_columns = true,
                             .comes_early = true,
                             .annealing_misses = 1'500'000};
/// Nurseries for a DFS by rows that turns back when too few segments are left. They are beyond most
/// annealers, even in C++.
constexpr NarrowKind kDeep{.side = 25,
                           .trees = {58, 64},
                           .wooded_rows = 13,
                           .boards = {0, 6000},
                           .most_placements = 100,
                           .annealing_misses = 6'000'000};
/// Nurseries that a DFS solves only if it is compiled, or uses forward checking.
constexpr NarrowKind kPruning{.side = 20,
                              .trees = {24, 30},
                              .wooded_rows = 9,
                              .boards = {100'000, 300'000},
                              .most_placements = 1000,
                              .annealing_misses = 2'000'000};
/// Nurseries so easy that even an annealer that never cools in its time solves them.
constexpr LooseKind kLoose{.side = {7, 10}, .tree_percent = {20, 35}, .random_walk_needs = 150};
/// Nurseries that an annealer in Python solves, even one that counts all the attacks again after
/// each move.
constexpr RoomyKind kLarge{
    .side = {17, 20}, .tree_percent = {30, 40}, .beyond_dfs = 2, .annealing_needs = 4000};
/// Nurseries that need an annealer that counts only the attacks that a move changes.
constexpr RoomyKind kHuge{
    .side = {28, 32}, .tree_percent = {25, 35}, .beyond_dfs = 10, .annealing_needs = 100'000};

/// The nurseries of one kind that one algorithm gets. The groups with the same `tier` make one tier
/// of the suite.
struct Group {
  std::string_view tier;
  Algorithm algorithm = Algorithm::Dfs;
  std::variant<EdgeKind, SmallKind, NarrowKind, RoomyKind, LooseKind> kind;
  int nurseries = 0;
  double points = 0;  ///< The points for each nursery: a multiple of 0.25.
  /// The part of `points` that goes to the nursery's impossible case, if it has one.
  double fail_points = 0;
};

std::vector<Group> groups_of(Level level) {
  using enum Algorithm;
  switch (level) {
    case Level::Intro:
      return {{"edge", Bfs, EdgeKind{}, 3, 3, 1},          //
              {"edge", Dfs, EdgeKind{}, 3, 3, 1},          //
              {"edge", Annealing, EdgeKind{}, 2, 2, 0.5},  //
              {"small", Bfs, kTiny, 3, 9, 3},              //
              {"small", Dfs, kTiny, 3, 9, 3},              //
              {"loose", Annealing, kLoose, 4, 6, 2}};
    case Level::Course:
      return {{"edge", Bfs, EdgeKind{}, 3, 0.75, 0.25},        //
              {"edge", Dfs, EdgeKind{}, 3, 0.75, 0.25},        //
              {"edge", Annealing, EdgeKind{}, 2, 1.25, 0.25},  //
              {"small", Bfs, kSmall, 4, 3.5, 1},               //
              {"narrow", Dfs, kNarrow, 6, 5.5, 1.5},           //
              {"deep", Dfs, kDeep, 4, 5, 1.5},                 //
              {"large", Annealing, kLarge, 8, 3.25, 1}};
    case Level::Contest:
      return {{"edge", Bfs, EdgeKind{}, 3, 1, 0.5},        //
              {"edge", Dfs, EdgeKind{}, 3, 1, 0.5},        //
              {"edge", Annealing, EdgeKind{}, 2, 1, 0.5},  //
              {"small", Bfs, kSmall, 5, 2, 0.5},           //
              {"deep", Dfs, kDeep, 3, 4, 1},               //
              {"pruning", Dfs, kPruning, 5, 6, 1.5},       //
              {"large", Annealing, kLarge, 4, 2.5, 0.5},   //
              {"huge", Annealing, kHuge, 6, 5, 1}};
  }
  return {};
}

Range sides_of(EdgeKind /*kind*/) {
  const auto side = [](const Edge& edge) { return static_cast<int>(edge.trees.find('/')); };
  const auto [smallest, largest] = std::ranges::minmax(kEdges, {}, side);
  return {side(smallest), side(largest)};
}

Range sides_of(const NarrowKind& kind) {
  return {kind.side, kind.side};
}

Range sides_of(const auto& kind) {
  return kind.side;
}

std::vector<Group> groups_for(const TieredRequest& request) {
  std::vector<Group> groups = groups_of(request.level);
  if (!request.algorithm) return groups;
  std::erase_if(groups, [&](const Group& group) { return group.algorithm != *request.algorithm; });
  for (Group& group : groups) group.nurseries *= 2;
  return groups;
}

/// Draws the cases that have a placement.
class Dealer {
 public:
  explicit Dealer(std::uint64_t seed) : random_(seed) { random_.shuffle(shuffled_edges_); }

  /// Draws a case for `group` that differs from every case drawn before.
  KnownCase draw(const Group& group) {
    for (;;) {
      KnownCase known =
          std::visit([&](const auto& kind) { return draw(kind, group.algorithm); }, group.kind);
      if (std::ranges::find(drawn_, known.task) != drawn_.end()) continue;
      drawn_.push_back(known.task);
      return known;
    }
  }

 private:
  /// Takes the next hand-made edge case. BFS and DFS share one shuffled list, so that between them
  /// they get every edge case.
  KnownCase draw(EdgeKind /*kind*/, Algorithm algorithm) {
    const Edge& edge = algorithm == Algorithm::Annealing ? kEdges.at(sa_edges_++)
                                                         : shuffled_edges_.at(search_edges_++);
    KnownCase known = case_of(fullest_placement(plant(edge.trees)), algorithm, CaseKind::Tight);
    known.note = edge.note;
    return known;
  }

  KnownCase draw(const auto& kind, Algorithm algorithm) {
    const CaseKind label = algorithm == Algorithm::Annealing ? CaseKind::Easy : CaseKind::Tight;
    return case_of(draw_placement(kind, random_), algorithm, label);
  }

  Random random_;
  std::array<Edge, kEdges.size()> shuffled_edges_ = kEdges;
  std::size_t search_edges_ = 0;  ///< How many edge cases BFS and DFS have been given.
  std::size_t sa_edges_ = 0;      ///< How many edge cases SA has been given.
  std::vector<Task> drawn_;
};

/// Scales the points to 100 in all. They stay whole quarters, which add up without rounding, so
/// cases that were worth the same may come to differ by a quarter.
void scale_to_hundred(Rubric& rubric) {
  constexpr std::int64_t kQuarters = 4;
  const auto quarters = [](const RubricRow& row) {
    return static_cast<std::int64_t>(row.points * kQuarters);
  };
  std::int64_t total = 0;
  for (const RubricRow& row : rubric) total += quarters(row);
  std::int64_t so_far = 0;
  std::int64_t given = 0;
  for (RubricRow& row : rubric) {
    so_far += quarters(row);
    const std::int64_t due = so_far * 100 * kQuarters / total;
    row.points = static_cast<double>(due - std::exchange(given, due)) / kQuarters;
  }
}

/// Shuffles the cases of each tier, so that a case's number does not tell whether it has a
/// placement.
TieredSuite shuffled_within_tiers(const TieredSuite& suite, Random random) {
  std::vector<std::size_t> place(suite.cases.size());
  std::iota(place.begin(), place.end(), 0);
  for (std::size_t first = 0, end = 0; first < place.size(); first = end) {
    while (end < place.size() && suite.rubric[end].tier == suite.rubric[first].tier) ++end;
    std::span<std::size_t> tier = std::span(place).subspan(first, end - first);
    random.shuffle(tier);
  }
  TieredSuite shuffled = suite;
  for (std::size_t index = 0; index < place.size(); ++index) {
    shuffled.cases[place[index]] = suite.cases[index];
    RubricRow& row = shuffled.rubric[place[index]] = suite.rubric[index];
    if (row.twin) row.twin = place[*row.twin];
  }
  return shuffled;
}

}  // namespace

KnownCase case_of(Nursery placement, Algorithm algorithm, CaseKind kind) {
  KnownCase known{.task = {algorithm, placement, 0}, .answer = {}, .kind = kind, .note = {}};
  for (const Square lizard : placement.find_all(Cell::Lizard)) {
    known.task.nursery[lizard] = Cell::Empty;
    ++known.task.lizards;
  }
  known.answer.board = std::move(placement);
  return known;
}

KnownCase impossible_twin(KnownCase known) {
  const bool is_full = known.kind == CaseKind::Tight;
  known.task.lizards = 1 + (is_full ? known.task.lizards : row_segments(known.task.nursery));
  known.answer = {};
  known.kind = CaseKind::Impossible;
  return known;
}

bool has_twins(Algorithm algorithm, const TieredRequest& request) {
  return algorithm != Algorithm::Annealing || request.impossible_sa;
}

Range sides_in_tier(Level level, std::string_view tier) {
  const std::vector<Group> groups = groups_of(level);
  const auto group = std::ranges::find(groups, tier, &Group::tier);
  if (group == groups.end()) return {};
  return std::visit([](const auto& kind) { return sides_of(kind); }, group->kind);
}

TieredSuite tiered_suite(const TieredRequest& request, const RunControl& control,
                         const std::function<void(std::size_t)>& report) {
  Random random(request.seed);
  Dealer dealer(random.next());
  TieredSuite suite;
  for (const Group& group : groups_for(request)) {
    const bool twinned = has_twins(group.algorithm, request);
    const double fail_points = twinned ? group.fail_points : 0;
    for (int index = 0; index < group.nurseries; ++index) {
      if (control.interrupted()) return {.cases = {}, .rubric = {}, .failure = "interrupted"};
      if (report) report(suite.cases.size());
      suite.cases.push_back(dealer.draw(group));
      suite.rubric.push_back({group.points - fail_points, {}, std::string(group.tier)});
      if (!twinned) continue;
      suite.rubric.push_back({fail_points, suite.cases.size() - 1, std::string(group.tier)});
      suite.cases.push_back(impossible_twin(suite.cases.back()));
    }
  }
  scale_to_hundred(suite.rubric);
  return shuffled_within_tiers(suite, random);
}

}  // namespace sightline::lizards
