#include "core/lizards/marking/known_cases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <stdexcept>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/run/driver.hpp"

namespace sightline::lizards {
namespace {

/// Drops lizards on safe cells, row by row in a random order, until none is safe.
std::vector<Square> scatter_lizards(const Nursery& nursery, Random& random) {
  Grid<std::uint8_t> safe = safe_cells(nursery);
  std::vector<int> order(nursery.rows());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  std::vector<Square> lizards;
  for (const int row : order) {
    const auto first = static_cast<int>(random.below(nursery.columns()));
    for (int step = 0; step < nursery.columns(); ++step) {
      const Square cell{row, (first + step) % nursery.columns()};
      if (safe[cell] == 0) continue;
      lizards.push_back(cell);
      for (const Square seen : squares_seen_from(nursery, cell)) safe[seen] = 0;
    }
  }
  return lizards;
}

/// A placement with room to spare: lizards are dropped at random until no cell is safe, and three
/// quarters of them are kept.
Maximum easy_placement(const Nursery& nursery, std::uint64_t seed) {
  // Scrambled, so as not to repeat the random numbers that planted the trees.
  Random random(scramble(seed));
  std::vector<Square> lizards = scatter_lizards(nursery, random);
  lizards.resize(lizards.size() - (lizards.size() / 4));
  const auto total = static_cast<std::uint32_t>(lizards.size() +
                                                std::ranges::count(nursery.cells(), Cell::Lizard));
  return {judged_board(nursery, lizards, total), total};
}

Generated failure(std::string why) {
  return {.known = {}, .failure = std::move(why)};
}

}  // namespace

std::string_view name_of(CaseKind kind) {
  switch (kind) {
    case CaseKind::Easy: return "easy";
    case CaseKind::Tight: return "tight";
    case CaseKind::Impossible: return "impossible";
  }
  return {};
}

Generated generate(const CaseRequest& request, const RunControl& control) {
  return generate_on(random_trees(request.side, request.tree_percent, request.seed), request,
                     control);
}

Generated generate_on(Nursery nursery, const CaseRequest& request, const RunControl& control) {
  if (auto conflict = conflict_among_givens(nursery)) return failure(std::move(*conflict));
  const bool easy = request.kind == CaseKind::Easy;
  Maximum best = easy ? easy_placement(nursery, request.seed)
                      : maximise(nursery, {.seed = request.seed}, control);
  if (!easy && best.lizards < best.upper_bound) {
    return failure(fmt::format(
        "the maximum was not proved in {} s (it is from {} to {}); ask for a smaller size, more "
        "trees, more time, or an easy case",
        control.time_limit_seconds, best.lizards, best.upper_bound));
  }
  KnownCase known{.task = {request.algorithm, std::move(nursery), best.lizards},
                  .answer = {},
                  .kind = request.kind,
                  .note = {}};
  if (request.kind == CaseKind::Impossible) {
    ++known.task.lizards;
  } else if (best.lizards == 0) {
    return failure("every cell is a tree, so the only case is an impossible one");
  } else {
    known.answer.board = std::move(best.board);
  }
  return {.known = std::move(known), .failure = {}};
}

namespace {

/// A hand-made case. Only its trees are written down: its number of lizards and its answer are
/// worked out as for a random case.
struct EdgeCase {
  std::string_view note;
  CaseKind kind;
  /// The nursery as `plant` reads it: # for a tree, and a slash after each row.
  std::string_view trees;
};

constexpr auto kEdgeCases = std::to_array<EdgeCase>({
    {"n = 1", CaseKind::Tight, "./"},
    {"all trees", CaseKind::Impossible, "###/###/###/"},
    {"more lizards than rows", CaseKind::Tight, "..#../#####/.#.#./#####/..#../"},
    {"several lizards in one row", CaseKind::Tight, "#####/#####/.#.#./#####/#####/"},
    {"n = 1, and the cell is a tree", CaseKind::Impossible, "#/"},
    {"more lizards than rows, and no tree", CaseKind::Impossible, "..../..../..../..../"},
    {"as many lizards as rows do not fit", CaseKind::Impossible, ".../.../.../"},
    {"several lizards in one column", CaseKind::Tight, "##.##/#####/##.##/#####/##.##/"},
    {"a tree blocks a diagonal", CaseKind::Tight, ".##/###/##./"},
    {"the first row must stay empty", CaseKind::Tight, "#.#/.#./###/"},
    {"fewer lizards than rows", CaseKind::Easy, "....../....../....../....../....../....../"},
});

/// The smallest side of a random case.
constexpr int kSmallestSide = 4;
/// The largest side of a random case: small enough for a student's plain search to finish, and for
/// every maximum to be proved at once.
constexpr int kLargestSide = 10;
/// The percentages of trees that a random case chooses from.
constexpr std::array<int, 5> kTreePercents{0, 5, 10, 20, 35};

}  // namespace

Generated suite_case(const SuiteRequest& suite, std::size_t index, const RunControl& control) {
  Random random(scramble(suite.seed) + index);
  const auto side =
      kSmallestSide + static_cast<int>(random.below(kLargestSide - kSmallestSide + 1));
  const int percent = kTreePercents[random.below(kTreePercents.size())];
  // Every nine cases pair each algorithm with each kind.
  CaseRequest request{.side = suite.side.value_or(side),
                      .tree_percent = suite.tree_percent.value_or(percent),
                      .kind = suite.kind.value_or(static_cast<CaseKind>(index / 3 % 3)),
                      .algorithm = suite.algorithm.value_or(static_cast<Algorithm>(index % 3)),
                      .seed = random.next()};
  if (index >= kEdgeCases.size()) return generate(request, control);

  const EdgeCase& edge = kEdgeCases[index];
  request.kind = edge.kind;
  Generated generated = generate_on(plant(edge.trees), request, control);
  if (generated.known) generated.known->note = edge.note;
  return generated;
}

}  // namespace sightline::lizards
