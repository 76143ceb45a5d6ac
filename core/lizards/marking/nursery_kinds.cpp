#include "core/lizards/marking/nursery_kinds.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include "core/lizards/marking/plain_annealing.hpp"
#include "core/lizards/marking/plain_search.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {
namespace {

/// Annealing takes a move that adds one attack once in this many tries at a temperature of about
/// 0.2, at which it solves a `NarrowKind` nursery soonest.
constexpr std::uint32_t kWarmOdds = 150;
/// Annealing takes a move that adds one attack once in this many tries at a temperature of 0.13.
/// Where there is room to spare, it is best seldom to take a worse move.
constexpr std::uint32_t kColdOdds = 2200;
/// Annealing takes a worse move once in this many tries at an infinite temperature: that is,
/// always.
constexpr std::uint32_t kHotOdds = 1;

/// The moves that annealing needs are averaged over this many runs, since one run may be lucky.
constexpr int kRunsToAverage = 12;
/// To check that annealing fails on a nursery, its moves are split over this many runs, since one
/// run may be stuck.
constexpr int kRunsThatMiss = 2;

/// The percentage of cells with a tree in a `SmallKind` nursery. Those with fewer trees have too
/// many safe boards.
constexpr Range kSmallTreePercent{10, 40};
/// A `SmallKind` nursery is the best of this many candidates that have few enough safe boards.
constexpr int kSmallCandidates = 40;

/// The random walk that looks for a `NarrowKind` nursery starts afresh after this many moves of a
/// tree, since it may be caught where there is none to find.
constexpr int kStepsOfAWalk = 1000;
/// The random walk that looks for a `NarrowKind` nursery moves freely among nurseries on which a
/// DFS ends at most this many lizards short.
constexpr std::uint32_t kNearMiss = 1;
/// In a `NarrowKind` nursery, one tree in this many may stand in any row. The others stand in the
/// top `wooded_rows` rows.
constexpr std::uint32_t kStrayTreeOdds = 3;
/// For `NarrowKind::comes_early`, a DFS that turns back when too few row segments are left must
/// reach a placement within this many boards.
constexpr std::uint64_t kEarlyBoards = 120;
/// For `NarrowKind::comes_early`, a DFS with no pruning must reach a placement within this many
/// boards: a fraction of a second in Python.
constexpr std::uint64_t kEarlyBoardsUnpruned = 8000;

/// The hill climbing that shapes a `RoomyKind` nursery tries this many moves of a tree for each
/// cell.
constexpr std::size_t kTreeMovesACell = 4;
/// A DFS on a `RoomyKind` nursery may visit this many boards, which is about two seconds of Python.
constexpr std::uint64_t kRoomyDfsBoards = 100'000;
/// `waste_of_first_fit` counts in thousandths of a lizard, so this is one lizard.
constexpr std::int64_t kOneLizard = 1000;
/// Lizards dropped at random, until no cell is safe, are taken to number this many thousandths of
/// the Caro-Wei bound: the sum over the cells of 1 / (1 + the number of cells that it sees).
constexpr std::int64_t kScatteredPerBound = 1150;
/// `waste_of_first_fit` takes a weighted mean of the lizards that greedy placement fits. The best
/// order of cells has this weight, in thousandths, and the mean of all orders has the rest.
constexpr std::int64_t kWeightOfBestOrder = 300;

/// A placement of `lizards` lizards, by textbook DFS. The search has no limit, so call this only
/// where `plain_search` has found such a placement.
Nursery placement_by_dfs(const Nursery& nursery, std::uint32_t lizards) {
  const auto search = make_search({Algorithm::Dfs, nursery, lizards}, {.textbook = true});
  Budget unlimited(INT64_MAX);
  search->advance(unlimited, nullptr);
  return judged_board(nursery, search->lizards(), lizards);
}

/// A placement, if annealing needs at most `mean_moves` on average to find one.
std::optional<Nursery> annealed_within(const Nursery& nursery, std::uint32_t lizards,
                                       std::int64_t mean_moves, std::uint32_t odds,
                                       Random& random) {
  std::int64_t moves_left = mean_moves * kRunsToAverage;
  PlainAnnealing last;
  for (int run = 0; run < kRunsToAverage; ++run) {
    last = plain_annealing(nursery, {lizards, moves_left, odds}, random.next());
    if (last.lizards.empty()) return std::nullopt;
    moves_left -= last.moves;
  }
  return judged_board(nursery, last.lizards, lizards);
}

bool annealing_misses(const Nursery& nursery, std::uint32_t lizards, std::int64_t moves,
                      Random& random) {
  const AnnealingLimits limits{lizards, moves / kRunsThatMiss, kWarmOdds};
  for (int run = 0; run < kRunsThatMiss; ++run) {
    if (!plain_annealing(nursery, limits, random.next()).lizards.empty()) return false;
  }
  return true;
}

Nursery random_nursery(Range side, Range tree_percent, Random& random) {
  // One draw to a statement: the order of a call's arguments differs between compilers.
  const int drawn_side = side.pick(random);
  const int percent = tree_percent.pick(random);
  return random_trees(drawn_side, percent, random.next());
}

Square random_tree(const NarrowKind& kind, Random& random) {
  const int rows = random.chance(1, kStrayTreeOdds) ? kind.side : kind.wooded_rows;
  const int row = Range{0, rows - 1}.pick(random);
  return {row, Range{0, kind.side - 1}.pick(random)};
}

/// Whether a nursery that has a placement meets the other demands of `kind` on DFS: the size of its
/// search tree, the number of placements, and how soon one is found.
bool suits_dfs(const Nursery& nursery, std::uint32_t lizards, const NarrowKind& kind) {
  PlainLimits limits{lizards, static_cast<std::uint64_t>(kind.boards.most), true};
  if (kind.comes_early) {
    const PlainCost unpruned = plain_search(nursery, {lizards, kEarlyBoardsUnpruned});
    // With fewer boards than this, a program that never turns back might find it.
    if (unpruned.gave_up || unpruned.boards < std::uint64_t{2} * lizards) return false;
  }
  for (const CellOrder order : {CellOrder::Columns, CellOrder::ColumnsFromBottom}) {
    if (kind.suits_columns && plain_search(in_order(nursery, order), limits).gave_up) return false;
  }
  limits.finds_all = true;
  const PlainCost whole = plain_search(nursery, limits);
  return !whole.gave_up && std::cmp_greater_equal(whole.boards, kind.boards.least) &&
         whole.boards_with.back() <= kind.most_placements;
}

/// Looks for a nursery of the kind by moving one tree at a time. A move is kept if a short DFS then
/// ends no more lizards short than before, or at most `kNearMiss` short.
std::optional<Nursery> walk_to_narrow(const NarrowKind& kind, Random& random) {
  std::vector<Square> trees(kind.trees.pick(random));
  for (Square& tree : trees) tree = random_tree(kind, random);
  std::uint32_t allowed_short = UINT32_MAX;
  for (int step = 0; step < kStepsOfAWalk; ++step) {
    std::vector<Square> moved = trees;
    const Square tree = random_tree(kind, random);
    moved[random.below(moved.size())] = tree;
    Nursery nursery(kind.side, kind.side);
    for (const Square each : moved) nursery[each] = Cell::Tree;
    const std::uint32_t lizards = row_segments(nursery);
    if (kind.suits_columns && row_segments(in_order(nursery, CellOrder::Columns)) != lizards) {
      continue;
    }
    const std::uint64_t boards = kind.comes_early ? kEarlyBoards : kind.boards.most;
    const PlainCost cost = plain_search(nursery, {lizards, boards, true});
    const std::uint32_t short_by = lizards - cost.most_lizards();
    if (short_by == 0 && suits_dfs(nursery, lizards, kind)) return nursery;
    const bool is_too_wide = cost.gave_up && !kind.comes_early;
    if (short_by == 0 || short_by > allowed_short || is_too_wide) continue;
    trees = std::move(moved);
    allowed_short = std::max(short_by, kNearMiss);
  }
  return std::nullopt;
}

/// How many more lizards fit when they are dropped at random than when each takes the first safe
/// cell. It is an estimate, in units of `kOneLizard`.
std::int64_t waste_of_first_fit(const Nursery& nursery) {
  const Segments segments(nursery);
  std::int64_t scattered = 0;
  for (const Square cell : nursery.find_all(Cell::Empty)) {
    int in_sight = 1;
    for (const Segment segment : segments.through(cell)) {
      in_sight += segments.extent(segment).length - 1;
    }
    scattered += kScatteredPerBound / in_sight;
  }
  std::int64_t sum = 0;
  std::int64_t most = 0;
  for (const CellOrder order : kCellOrders) {
    // The search may visit one board for each row segment: enough to place lizards greedily, and
    // for little backtracking.
    const std::int64_t placed =
        plain_search(in_order(nursery, order), {.boards = segments.first(kRow + 1)}).most_lizards();
    sum += placed;
    most = std::max(most, placed);
  }
  return scattered - (most * kWeightOfBestOrder) -
         (sum * (kOneLizard - kWeightOfBestOrder) / std::ssize(kCellOrders));
}

/// Moves trees so that putting each lizard on the first safe cell does badly. It is hill climbing:
/// a tree moves to an empty cell if `waste_of_first_fit` is then no less.
void mislead_first_fit(Nursery& nursery, Random& random) {
  const auto cells = nursery.cells();
  std::int64_t best = waste_of_first_fit(nursery);
  for (std::size_t moves = 0; moves < kTreeMovesACell * cells.size();) {
    Cell& one = cells[random.below(cells.size())];
    Cell& other = cells[random.below(cells.size())];
    if (one == other) continue;
    ++moves;
    std::swap(one, other);
    const std::int64_t waste = waste_of_first_fit(nursery);
    if (waste < best) std::swap(one, other);
    best = std::max(best, waste);
  }
}

/// The most lizards that a plain DFS can be asked for and still place within `kRoomyDfsBoards`
/// boards, in the best of `kCellOrders`.
std::uint32_t reach_of_dfs(const Nursery& nursery) {
  std::uint32_t reach = 0;
  for (const CellOrder order : kCellOrders) {
    const Nursery turned = in_order(nursery, order);
    while (plain_search(turned, {reach + 1, kRoomyDfsBoards, true}).most_lizards() > reach) ++reach;
  }
  return reach;
}

}  // namespace

Nursery fullest_placement(const Nursery& nursery) {
  return placement_by_dfs(nursery, plain_search(nursery, {.boards = UINT64_MAX}).most_lizards());
}

// The best candidate has the most safe boards for each placement, so that luck seldom finds one.
Nursery draw_placement(const SmallKind& kind, Random& random) {
  Nursery best;
  std::uint64_t best_rarity = 0;
  for (int candidates = 0; candidates < kSmallCandidates;) {
    Nursery nursery = random_nursery(kind.side, kSmallTreePercent, random);
    const PlainCost cost = plain_search(nursery, {.boards = kind.most_boards});
    if (cost.gave_up) continue;
    ++candidates;
    const std::uint64_t rarity = cost.boards / cost.boards_with.back();
    if (rarity <= best_rarity) continue;
    best_rarity = rarity;
    best = std::move(nursery);
  }
  return fullest_placement(best);
}

Nursery draw_placement(const NarrowKind& kind, Random& random) {
  for (;;) {
    // Each candidate comes from a new walk, since if annealing solves a nursery, it solves those a
    // tree away as easily.
    const std::optional<Nursery> nursery = walk_to_narrow(kind, random);
    if (!nursery) continue;
    const std::uint32_t lizards = row_segments(*nursery);
    if (annealing_misses(*nursery, lizards, kind.annealing_misses, random)) {
      return placement_by_dfs(*nursery, lizards);
    }
  }
}

Nursery draw_placement(const RoomyKind& kind, Random& random) {
  for (;;) {
    Nursery nursery = random_nursery(kind.side, kind.tree_percent, random);
    mislead_first_fit(nursery, random);
    const std::uint32_t lizards = reach_of_dfs(nursery) + kind.beyond_dfs;
    auto placement = annealed_within(nursery, lizards, kind.annealing_needs, kColdOdds, random);
    if (placement) return std::move(*placement);
  }
}

Nursery draw_placement(const LooseKind& kind, Random& random) {
  const Nursery nursery = random_nursery(kind.side, kind.tree_percent, random);
  Nursery fullest;
  for (std::uint32_t lizards = 1;; ++lizards) {
    auto placement = annealed_within(nursery, lizards, kind.random_walk_needs, kHotOdds, random);
    if (!placement) return fullest;
    fullest = std::move(*placement);
  }
}

}  // namespace sightline::lizards
