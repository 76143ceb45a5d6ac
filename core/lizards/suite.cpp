#include "core/lizards/suite.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "core/base/random.hpp"

namespace sightline::lizards {
namespace {

/// Only the trees are given: the number of lizards and the answer are worked out like any other.
struct EdgeCase {
  std::string_view note;
  CaseKind kind;
  std::string_view trees;  ///< Rows, with a slash after each.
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

// Small enough for a student's plain search to finish, and for every maximum to be proved at once.
constexpr int kSmallestSide = 4;
constexpr int kLargestSide = 10;
constexpr std::array<int, 5> kTreePercents{0, 5, 10, 20, 35};

}  // namespace

Nursery plant(std::string_view trees) {
  const auto side = static_cast<int>(trees.find('/'));
  Nursery nursery(side, side);
  auto cell = nursery.cells().begin();
  for (const char letter : trees) {
    if (letter != '/') *cell++ = letter == '#' ? Cell::Tree : Cell::Empty;
  }
  return nursery;
}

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
