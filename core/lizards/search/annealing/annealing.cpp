#include "core/lizards/search/annealing/annealing.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <utility>

#include "core/lizards/bounds/subproblem.hpp"
#include "core/lizards/search/lookahead.hpp"

namespace sightline::lizards {
namespace {

// The constants of the cooling schedule were fitted on nurseries from 20x20 to 300x300 with 3 % to
// 50 % trees. Beta is the inverse temperature, in thousandths: a larger value is colder.

/// The inverse temperature at the start of a run, in thousandths, before `schedule_for` adds to it
/// for long segments.
constexpr Beta kStartBeta = 5'600;
/// Added to the starting inverse temperature, in thousandths, for each doubling of the mean length
/// of a segment, since long segments offer more ways to lose a lizard.
constexpr Beta kStartPerDoubledLength = 400;
/// A nursery counts as nearly bare if its mean segment has this many cells or more.
constexpr std::uint32_t kBareLength = 64;
/// Added to the starting inverse temperature, in thousandths, for each doubling of the mean
/// segment past `kBareLength` cells. On a nearly bare nursery the moves that lose a lizard grow as
/// n squared, and those that gain one do not.
constexpr Beta kStartPerDoublingWhenBare = 1'000;
/// The least by which the inverse temperature grows over a run, in thousandths.
constexpr Beta kBetaRange = 1'300;
/// For each doubling of n, the inverse temperature grows this much more over a run, in thousandths:
/// a large board has more places in which to be a lizard short.
constexpr Beta kRangePerDoubledSide = 500;
/// The largest inverse temperature, in thousandths. Any colder, and the chance of a worse move
/// would round to nothing in 32 bits.
constexpr Beta kColdestBeta = 21'000;
/// The length of the first run, in sweeps of the board.
constexpr std::uint64_t kFirstSweeps = 8;
/// The chance of accepting a swap, which keeps the number of lizards, in 256ths. Accepting them
/// all, in the sweep's fixed order, would move the same lizards to and fro.
constexpr std::uint32_t kSwapsTakenOf256 = 120;

/// A long run has this many times the sweeps of a short one.
constexpr std::uint64_t kLongPerShortRun = 24;
/// The short runs of `Cooling` are left out until each would last this many sweeps of the board.
constexpr std::uint64_t kFewestSweepsOfShortRun = 32;
/// A `Cooling::Run::Warm` run starts with an inverse temperature that is this much lower than a
/// long run's, in thousandths.
constexpr Beta kWarmth = 4'200;
/// In a `Cooling::Run::LowDegree` run, the chance of a swap halves this many times for each 16 more
/// cells that the lizard would see from its new cell: at the start of the run, and at its end.
constexpr int kFirstHalvingsPer16Cells = 6;
constexpr int kLastHalvingsPer16Cells = 32;

/// After this many long cooling runs without a placement, swaps start to prefer the cells that the
/// linear relaxation uses. See `prices_of`.
constexpr std::uint32_t kRunsWithoutPrices = 14;
/// Once cells have penalties from `prices_of`, the chance of a swap halves for each this much by
/// which the new cell's penalty exceeds the old cell's, in parts of `kUnit`. Long runs use the two
/// values in turn.
constexpr std::array<int, 2> kPricesPerHalving{150, 500};
/// The cells' penalties from `prices_of` are used only if the upper bound exceeds the lizards asked
/// for by at most this many. With a looser bound they say little.
constexpr std::uint32_t kMostSpareForPrices = 1;

/// The work charged for a move, in the units of `Budget`.
constexpr int kMoveWork = 16;

Cooling schedule_for(const Segments& segments) {
  // The segments that matter are those of the direction with the fewest, which are the longest.
  std::uint32_t mean_length = 0;
  for (int direction = 0; direction < kDirections; ++direction) {
    const Segment count = segments.first(direction + 1) - segments.first(direction);
    mean_length = std::max(mean_length, segments.cells() / std::max(1U, count));
  }
  const auto doublings = [](std::uint32_t value) -> Beta { return std::bit_width(value); };
  const Beta hot = kStartBeta + (kStartPerDoubledLength * doublings(mean_length)) +
                   (kStartPerDoublingWhenBare * doublings(mean_length / kBareLength));
  // Listed cells count as a square that they would fill.
  const Beta side_doublings = segments.listed() != nullptr ? (doublings(segments.cells()) + 1) / 2
                                                           : doublings(segments.side());
  const Beta cold = hot + kBetaRange + (kRangePerDoubledSide * side_doublings);
  return {std::min(hot, kColdestBeta - kBetaRange),
          std::min(cold, kColdestBeta),
          kFirstSweeps,
          {hot - kWarmth, kLongPerShortRun, kFewestSweepsOfShortRun}};
}

/// The lengths of a cell's four segments together.
int reach_of(const Segments& segments, Square cell) {
  int reach = 0;
  for (const Segment segment : segments.through(cell)) reach += segments.extent(segment).length;
  return reach;
}

std::variant<SweptBoard, ListedBoard> board_for(const Segments& segments) {
  if (segments.listed() != nullptr) return ListedBoard(segments);
  return SweptBoard(segments);
}

}  // namespace

Annealing::Annealing(SharedSegments segments, std::uint32_t wanted, std::uint64_t seed,
                     Prices prices)
    : segments_(std::move(segments)),
      board_(board_for(*segments_)),
      wanted_(wanted),
      random_(seed),
      cooling_(schedule_for(*segments_)),
      wants_prices_(prices == Prices::Heeded && segments_->cells() <= kMostCellsToLookAhead),
      chance_(chance_at(cooling_.beta())) {
  skip_to_next_loss();
}

Status Annealing::advance(Budget& budget, Observer* observer) {
  return std::visit([&](auto& board) { return anneal(board, budget, observer); }, board_);
}

Status Annealing::anneal(auto& board, Budget& budget, Observer* observer) {
  while (board.size() < wanted_) {
    if (budget.spent()) return Status::Running;
    if (column_ < board.width() || next_loss_ < board.width()) {
      sweep_row(board, budget, observer);
      continue;
    }
    budget.spend(board.work_of_row());
    column_ = 0;
    next_loss_ -= board.width();
    board.next_row();
    using enum Cooling::Change;
    const Cooling::Change change = board.is_on_first_row() ? end_sweep(board, budget) : None;
    if (observer == nullptr) continue;
    if (change == None) {
      report_refusal(board, *observer);
    } else {
      observer->on(Restarted{cooling_.attempt(), change == GoesBack, score()});
    }
  }
  return Status::Solved;
}

/// Moves the sweep along its row until it has tried one move, or has reached the row's end.
void Annealing::sweep_row(auto& board, Budget& budget, Observer* observer) {
  const int column = board.template next_seen_at_most<1>(column_, board.width());
  if (next_loss_ < column) {
    const auto losing = static_cast<int>(next_loss_);
    skip_to_next_loss();
    if (board.is_vacant(losing)) try_move(board, losing, budget, observer);
    return;
  }
  column_ = column;
  if (column == board.width()) return;

  // One move a segment: trying each of its cells in turn would push every lizard to the right.
  const LinePieces::Span segment = board.row_segment_at(column);
  column_ = segment.end;
  const bool has_choice =
      board.template next_seen_at_most<1>(column + 1, segment.end) < segment.end;
  try_move(board, has_choice ? choose_column(board, segment) : column, budget, observer);
}

/// Chooses where in a row segment to try a lizard: a cell that no lizard sees if there is one, or
/// else a cell that exactly one sees. It looks from a random column on.
int Annealing::choose_column(const auto& board, LinePieces::Span segment) {
  const auto [first, end] = segment;
  const int from = first + static_cast<int>(random_.below(end - first));
  int column = board.template next_seen_at_most<0>(from, end);
  if (column >= end) column = board.template next_seen_at_most<0>(first, end);
  if (column >= end) column = board.template next_seen_at_most<1>(from, end);
  if (column >= end) column = board.template next_seen_at_most<1>(first, end);
  return column;
}

/// A move that loses a lizard is nearly always refused, so a random number for each would be most
/// of the run's time. As in rejection-free Monte Carlo, this draws the distance to the next cell
/// where such a move passes. The mean distance is 1 / chance, so each cell has that chance.
void Annealing::skip_to_next_loss() {
  next_loss_ += 1 + random_.below(2 * (UINT32_MAX / chance_));
}

bool Annealing::accepts_loss(int worsening) {
  // `skip_to_next_loss` has already drawn for the first lizard lost.
  for (int lost = 1; lost < worsening; ++lost) {
    if (random_.next32() >= chance_) return false;
  }
  return true;
}

/// The chance, in 256ths, of accepting a swap to the cell at `column`, which exactly one lizard
/// sees.
std::uint32_t Annealing::swaps_taken_to(const auto& board, int column) const {
  const bool is_priced = cooling_.run() == Cooling::Run::Long && !prices_.empty();
  if (!is_priced && cooling_.run() != Cooling::Run::LowDegree) return kSwapsTakenOf256;
  const Square to = board.cell_at(column);
  const Square from = board.attackers(column).cells[0];
  int halvings = 0;
  if (is_priced) {
    const int step = kPricesPerHalving[cooling_.long_runs() % kPricesPerHalving.size()];
    halvings = (prices_[board.number_of(to)] - prices_[board.number_of(from)] + (step / 2)) / step;
  } else {
    halvings = (reach_of(*segments_, to) - reach_of(*segments_, from)) *
               cooling_.between(kFirstHalvingsPer16Cells, kLastHalvingsPer16Cells) / 16;
  }
  return kSwapsTakenOf256 >> std::clamp(halvings, 0, 8);
}

void Annealing::try_move(auto& board, int column, Budget& budget, Observer* observer) {
  budget.spend(kMoveWork);
  ++moves_;
  const int worsening = board.times_seen(column) - 1;
  const std::uint32_t roll = worsening == 0 ? random_.below(256) : 0;
  const std::uint32_t swaps_taken = worsening == 0 ? swaps_taken_to(board, column) : 0;
  const bool accepted = worsening == 0 ? roll < swaps_taken : accepts_loss(worsening);
  std::optional<MoveTried> move;
  if (observer != nullptr) move = report(board, column);
  if (accepted) {
    if (worsening > 0 && !just_saved_) save_best(board);
    board.take(column);
  }
  if (!move) return;
  move->accepted = accepted;
  move->score = score();
  if (worsening == 0) {
    move->chance = swaps_taken / 256.0;
    move->roll = roll / 256.0;
  }
  observer->on(*move);
}

/// The move to the cell at `column`, as one that is refused.
MoveTried Annealing::report(const auto& board, int column) const {
  const Attackers attackers = board.attackers(column);
  MoveTried move{
      board.cell_at(column),           attackers.cells, attackers.count, attackers.count - 1, false,
      temperature_of(cooling_.beta()), score()};
  for (int lost = 0; lost < move.worsening; ++lost) move.chance *= share_of(chance_);
  return move;
}

/// Tells the observer of one refused move in this row: the least bad of those that the sweep skips
/// before its first real move.
void Annealing::report_refusal(const auto& board, Observer& observer) const {
  const std::int64_t end =
      std::min<std::int64_t>(board.template next_seen_at_most<1>(0, board.width()), next_loss_);
  int best = -1;
  for (int column = 0; column < end; ++column) {
    if (!board.is_vacant(column)) continue;
    if (best < 0 || board.times_seen(column) < board.times_seen(best)) best = column;
  }
  if (best >= 0) observer.on(report(board, best));
}

Cooling::Change Annealing::end_sweep(auto& board, Budget& budget) {
  just_saved_ = false;
  const Beta before = cooling_.beta();
  const Cooling::Change change = cooling_.tick(board.size());
  if (change == Cooling::Change::SetsAside) {
    set_aside_.assign(board.lizard_bits().begin(), board.lizard_bits().end());
  } else if (change == Cooling::Change::GoesBack) {
    board.set_lizards(set_aside_);
  }
  if (cooling_.long_runs() > kRunsWithoutPrices && std::exchange(wants_prices_, false)) {
    set_prices(board, budget);
  }
  if (cooling_.beta() != before) {
    // The distance `next_loss_` was drawn at the old temperature, and may span many sweeps, so it
    // is rescaled to the new one.
    const std::uint32_t old_chance = std::exchange(chance_, chance_at(cooling_.beta()));
    next_loss_ = next_loss_ * old_chance / chance_;
  }
  return change;
}

/// Gives each cell its penalty by `prices_of`, and a dominated cell the highest. It does nothing if
/// the upper bound is too far above the lizards wanted for the penalties to mean much.
void Annealing::set_prices(const auto& board, Budget& budget) {
  const Subproblem root = Lookahead::root(*segments_, budget);
  if (root.bound() / kUnit > wanted_ + kMostSpareForPrices) return;
  const std::vector<std::int16_t> prices = prices_of(root);
  prices_.assign(board.numbers(), kUnit);
  for (Vertex vertex = 0; vertex < root.size(); ++vertex) {
    prices_[board.number_of(root.vertices[vertex].cell)] = prices[vertex];
  }
}

/// Saves the board if it is the best so far, before a move that loses lizards. A large board beats
/// its best every few moves, so it is copied at most once a sweep.
void Annealing::save_best(const auto& board) {
  if (board.size() <= saved_size_) return;
  saved_.assign(board.lizard_bits().begin(), board.lizard_bits().end());
  saved_size_ = board.size();
  just_saved_ = true;
}

std::vector<Square> Annealing::lizards() const {
  return std::visit([](const auto& board) { return board.cells_of(board.lizard_bits()); }, board_);
}

std::vector<Square> Annealing::best() const {
  if (saved_size_ <= size()) return lizards();
  return std::visit([this](const auto& board) { return board.cells_of(saved_); }, board_);
}

Statistics Annealing::statistics() const {
  Statistics statistics;
  statistics.nodes = moves_;
  statistics.peak_bytes = std::visit([](const auto& board) { return board.bytes(); }, board_) +
                          ((saved_.size() + set_aside_.size()) * sizeof(Word));
  statistics.most_lizards = best_size();
  return statistics;
}

}  // namespace sightline::lizards
