#include "core/lizards/generator.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/base/random.hpp"
#include "core/lizards/judge.hpp"
#include "core/lizards/random_trees.hpp"
#include "core/lizards/search/driver.hpp"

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

/// Three quarters of a random placement, so that there is room to spare.
Maximum easy_placement(const Nursery& nursery, std::uint64_t seed) {
  Random random(scramble(seed));  // Not the numbers that planted the trees.
  std::vector<Square> lizards = scatter_lizards(nursery, random);
  lizards.resize(lizards.size() - (lizards.size() / 4));
  Maximum placement{.board = nursery};
  for (const Square lizard : lizards) placement.board[lizard] = Cell::Lizard;
  placement.lizards =
      static_cast<std::uint32_t>(std::ranges::count(placement.board.cells(), Cell::Lizard));
  if (!judge(nursery, placement.lizards, placement.board).empty()) {
    throw std::logic_error("the judge refused a generated placement");
  }
  return placement;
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

}  // namespace sightline::lizards
