#include "core/lizards/enumerate/lister.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <optional>
#include <set>
#include <utility>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/board/reduction.hpp"
#include "core/lizards/optimise/branch_and_bound.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/search/exact_cover.hpp"
#include "core/lizards/search/solver.hpp"

namespace sightline::lizards {

class Lister::State {
 public:
  State(const SharedTask& task, std::uint64_t limit, const SearchOptions& options)
      : limit_(limit),
        memory_limit_bytes_(options.memory_limit_bytes),
        first_(std::in_place, task, task->algorithm, options) {}

  void step(Budget& budget);

  Status status = Status::Running;
  Listing listing;

 private:
  /// A listed placement whose variants are being searched for. Each search keeps the placement's
  /// first lizards and bans the cell of the next, working back from its last lizard.
  struct Frame {
    /// How many of the placement's first lizards stay fixed in all its variants.
    std::size_t floor;
    std::optional<Square> avoided;  ///< The cell that the variant now being sought must not use.
  };

  void find_first(Budget& budget);
  void start_cover();
  void go_on_covering(Budget& budget);
  void ask_next(Budget& budget);
  void go_on_asking(Budget& budget);
  std::optional<std::vector<Square>> greedy_answer(Budget& budget) const;
  Subproblem allowed_cells();
  void accept(std::vector<Square> added, Budget& budget);
  void list(std::vector<Square> added, Budget& budget);
  void end_as_complete();
  void run_out_of_memory();
  std::uint32_t needed() const { return wanted_ - static_cast<std::uint32_t>(kept_.size()); }

  std::uint64_t limit_;
  std::uint64_t memory_limit_bytes_;
  std::optional<Solver> first_;

  std::uint32_t wanted_ = 0;  ///< The lizards to place beside the given ones.
  std::vector<Square> given_;
  /// The latest placement: its lizards beside the given ones, in reading order, and its board.
  std::vector<Square> latest_;
  Nursery judged_;
  SharedSegments segments_;
  std::optional<ExactCover> cover_;
  std::optional<UndoableBoard> board_;  ///< The open cells, with the lizards of `kept_` placed.
  std::vector<Square> kept_;
  std::set<Square> avoided_;
  std::vector<Frame> frames_;
  std::optional<BranchAndBound> question_;
};

void Lister::State::step(Budget& budget) {
  if (first_) return find_first(budget);
  if (cover_) return go_on_covering(budget);
  if (question_) return go_on_asking(budget);
  ask_next(budget);
}

void Lister::State::find_first(Budget& budget) {
  const Status found = first_->advance(budget);
  if (found == Status::Running) return;
  listing.nodes = first_->statistics().nodes;
  if (found != Status::Solved) {
    listing.complete = found == Status::Impossible;
    listing.reason = first_->outcome().reason;
    status = listing.complete ? Status::Solved : Status::Unknown;
    return;
  }
  latest_ = first_->lizards();
  std::ranges::sort(latest_);
  wanted_ = static_cast<std::uint32_t>(latest_.size());
  judged_ = first_->outcome().board;
  first_.reset();

  for (const Square cell : latest_) judged_[cell] = Cell::Empty;
  for (int row = 0; row < judged_.rows(); ++row) {
    judged_.for_each_in_row(Cell::Lizard, row, [&](Square cell) { given_.push_back(cell); });
  }
  segments_ = Reduction(judged_).segments();
  for (const Square cell : latest_) judged_[cell] = Cell::Lizard;
  board_.emplace(*segments_);
  start_cover();
  if (!cover_) accept(latest_, budget);
}

/// Sets `cover_` if it suits the task. Its first placement is `latest_`.
void Lister::State::start_cover() {
  if (!ExactCover::may_suit(board_->totals(), wanted_)) return;
  const Subproblem problem = Subproblem::of(board_->cells());
  if (!ExactCover::suits(problem, wanted_, memory_limit_bytes_ / 2)) return;
  std::vector<int> penalties(problem.size(), 1);
  for (const Square cell : latest_) penalties[problem.vertex_at(cell)] = 0;
  cover_.emplace(problem, wanted_, penalties);
}

void Lister::State::go_on_covering(Budget& budget) {
  budget.spend(cover_->work_of_node());
  const ExactCover::Node node = cover_->try_next();
  if (node == ExactCover::Node::None) return end_as_complete();
  ++listing.nodes;
  if (node == ExactCover::Node::Placement) list(cover_->lizards(), budget);
}

void Lister::State::ask_next(Budget& budget) {
  budget.spend(1);
  if (frames_.empty()) {
    assert(kept_.empty() && avoided_.empty());
    return end_as_complete();
  }
  Frame& frame = frames_.back();
  if (frame.avoided) avoided_.erase(*frame.avoided);
  if (kept_.size() == frame.floor) return frames_.pop_back();

  frame.avoided = kept_.back();
  avoided_.insert(kept_.back());
  board_->lift(kept_.back(), budget);
  kept_.pop_back();
  ++listing.nodes;
  const Totals& totals = board_->totals();
  // Too few cells: one of the open cells is the one that was just banned.
  if (totals.cells <= needed()) return;
  if (auto added = greedy_answer(budget)) return accept(std::move(*added), budget);
  if (Subproblem::kBytesPerCell * totals.cells > memory_limit_bytes_ / 2)
    return run_out_of_memory();
  budget.spend(segments_->size() + totals.cells);
  question_.emplace(allowed_cells(), static_cast<int>(needed()));
}

/// Tries a lizard on the first allowed cell of each row segment in turn. Where there is room to
/// spare, as with few lizards on a large nursery, that answers at once what would be a very large
/// subproblem.
std::optional<std::vector<Square>> Lister::State::greedy_answer(Budget& budget) const {
  budget.spend(segments_->size() / 4);
  UndoableBoard board = *board_;
  std::vector<Square> added;
  for (Segment row = 0; row < segments_->first(kRow + 1) && added.size() < needed(); ++row) {
    std::optional<Square> first;
    board.cells().for_each_in(row, budget, [&](Square cell, const Crossing& /*crossing*/) {
      if (!first && !avoided_.contains(cell)) first = cell;
    });
    if (!first) continue;
    board.place(*first, budget);
    added.push_back(*first);
  }
  if (added.size() < needed()) return std::nullopt;
  return added;
}

Subproblem Lister::State::allowed_cells() {
  const Subproblem open = Subproblem::of(board_->cells());
  OpenVertices allowed(open.size());
  std::ranges::transform(open.vertices, allowed.begin(),
                         [&](const auto& vertex) { return !avoided_.contains(vertex.cell); });
  return open.restricted(allowed);
}

void Lister::State::go_on_asking(Budget& budget) {
  const Status answer = question_->advance(budget);
  if (answer == Status::Running) {
    if (question_->bytes() > memory_limit_bytes_ / 2) run_out_of_memory();
    return;
  }
  listing.nodes += question_->nodes();
  std::vector<Square> added = question_->lizards();
  question_.reset();
  if (answer != Status::Solved) return;
  added.resize(needed());  // Branch and bound may have placed more lizards than were asked for.
  accept(std::move(added), budget);
}

/// Lists the placement made of `kept_` and `added`, and makes its variants the next to be searched
/// for.
void Lister::State::accept(std::vector<Square> added, Budget& budget) {
  // Sorted into reading order, the lizards at the end, which are lifted first, are near each other.
  std::ranges::sort(added);
  frames_.push_back({kept_.size(), std::nullopt});
  for (const Square cell : added) {
    assert(!avoided_.contains(cell));
    board_->place(cell, budget);
    kept_.push_back(cell);
  }
  list(kept_, budget);
}

/// Has the judge pass the placement of `added`, and lists it.
void Lister::State::list(std::vector<Square> added, Budget& budget) {
  if (listing.placements.size() == limit_) {
    listing.has_more = true;
    status = Status::Solved;
    return;
  }
  const std::size_t lizards = given_.size() + wanted_;
  const std::uint64_t bytes_each =
      (lizards * sizeof(Square)) + sizeof(std::vector<Square>) + sizeof(Frame);
  if (listing.placements.size() > memory_limit_bytes_ / 4 / bytes_each) return run_out_of_memory();

  std::ranges::sort(added);
  judge_change(judged_, latest_, added);
  latest_ = std::move(added);
  budget.spend(static_cast<std::int64_t>(lizards) + judged_.rows());
  std::vector<Square> placement;
  placement.reserve(lizards);
  std::ranges::merge(given_, latest_, std::back_inserter(placement));
  listing.placements.push_back(std::move(placement));
}

void Lister::State::end_as_complete() {
  listing.complete = true;
  status = Status::Solved;
}

void Lister::State::run_out_of_memory() {
  status = Status::Unknown;
  listing.reason = describe(work::Limit::Memory);
}

Lister::Lister(const SharedTask& task, std::uint64_t limit, const SearchOptions& options)
    : state_(std::make_unique<State>(task, limit, options)) {}
Lister::Lister(Lister&& other) noexcept = default;
Lister& Lister::operator=(Lister&& other) noexcept = default;
Lister::~Lister() = default;

Status Lister::advance(Budget& budget) {
  while (status() == Status::Running && !budget.spent()) state_->step(budget);
  return status();
}

Status Lister::status() const {
  return state_->status;
}

const Listing& Lister::listing() const {
  return state_->listing;
}

Listing Lister::take_listing() && {
  return std::move(state_->listing);
}

}  // namespace sightline::lizards
