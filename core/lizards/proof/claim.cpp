#include "core/lizards/proof/claim.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lizards {
namespace {

/// The largest unit, the weight that stands for one lizard, that a `cover` step may have.
constexpr std::uint32_t kLargestUnit = 1 << 20;

}  // namespace

void Claim::for_each_seen(Square cell, auto visit) const {
  for (const Segment segment : segments_->through(cell)) {
    segments_->for_each_cell(segment, [&](Square seen) {
      if (seen != cell) visit(seen);
    });
  }
}

Claim::Claim(const Nursery& nursery, const Segments& segments, std::uint32_t most)
    : segments_(&segments), cells_(nursery.rows(), nursery.columns()), most_(most) {
  std::ranges::transform(nursery.cells(), cells_.cells().begin(), [](Cell cell) {
    return cell == Cell::Tree ? Standing::Tree : Standing::Open;
  });
  for (const Square cell : nursery.find_all(Cell::Lizard)) suppose_lizard(cell);
}

void Claim::close(Square cell, Standing why) {
  if (is_open(cell)) cells_[cell] = why;
}

void Claim::suppose_lizard(Square cell) {
  if (is_open(cell)) cells_[cell] = Standing::Lizard;
  for_each_seen(cell, [&](Square seen) { close(seen, Standing::Seen); });
}

bool Claim::enter(const ProofStep& fork, bool second) {
  if (second || fork.name == "part") cover_.reset();
  if (fork.name != "part") {
    if (fork.cells.size() != 1) return false;
    const bool has_lizard = (fork.name == "with") != second;
    if (has_lizard) {
      suppose_lizard(fork.cells[0]);
    } else {
      close(fork.cells[0], Standing::Empty);
    }
    return true;
  }
  if (fork.number > most_) return false;
  most_ = second ? most_ - fork.number : fork.number;
  const Grid<Standing> before = cells_;
  if (!second) {
    std::ranges::replace_if(
        cells_.cells(), [](Standing cell) { return cell <= Standing::Lizard; },
        Standing::Elsewhere);
  }
  for (const Square cell : fork.cells) {
    if (before[cell] <= Standing::Lizard)
      cells_[cell] = second ? Standing::Elsewhere : before[cell];
  }
  return true;
}

bool Claim::take(const ProofStep& step) {
  if (step.name == "cover") return weigh(step);
  if (step.name == "fix") return cover_ && fix(step.cells);
  if (step.name == "dominate")
    return step.cells.size() == 2 && dominate(step.cells[0], step.cells[1]);
  return step.name == "end" && cover_ && spare() < 0;
}

bool Claim::weigh(const ProofStep& cover) {
  if (cover.number < 1 || cover.number > kLargestUnit) return false;
  Weighing weighing{cover.number, 0, Grid<std::int32_t>(cells_.rows(), cells_.columns())};
  for (const ProofGroup& group : cover.groups) {
    if (group.weight > cover.number) return false;
    weighing.weights += static_cast<std::int64_t>(group.cost());
    for (const Square cell : group.squares) {
      // Capped so that it cannot overflow. A load that is too low can only make a step fail.
      std::int32_t& load = weighing.load[cell];
      load = std::min(load + static_cast<std::int32_t>(group.weight), INT32_MAX / 2);
    }
  }
  cover_ = std::make_shared<const Weighing>(std::move(weighing));
  return true;
}

bool Claim::fix(const std::vector<Square>& cells) {
  std::int64_t allowed = spare();
  for (const Square cell : cells) {
    if (!is_open(cell)) continue;
    std::int64_t waste = std::max<std::int64_t>(cover_->load[cell] - cover_->unit, 0);
    for_each_seen(cell, [&](Square seen) { waste += shortfall(seen); });
    if (waste <= allowed) return false;
    allowed -= shortfall(cell);
    close(cell, Standing::SetAside);
  }
  return true;
}

bool Claim::dominate(Square kept, Square closed) {
  bool holds = is_open(kept) && see_each_other(*segments_, kept, closed);
  for_each_seen(kept, [&](Square seen) {
    holds = holds && (seen == closed || !is_open(seen) || see_each_other(*segments_, closed, seen));
  });
  close(closed, Standing::SetAside);
  return holds;
}

std::int64_t Claim::shortfall(Square cell) const {
  return is_open(cell) ? std::max<std::int64_t>(cover_->unit - cover_->load[cell], 0) : 0;
}

std::int64_t Claim::spare() const {
  std::int64_t total = cover_->weights;
  for (int row = 0; row < cells_.rows(); ++row) {
    for (int column = 0; column < cells_.columns(); ++column) total += shortfall({row, column});
  }
  return total - ((std::int64_t{most_} + 1) * cover_->unit);
}

}  // namespace sightline::lizards
