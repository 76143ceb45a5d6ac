#include "core/lizards/search/part_by_part.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <numeric>
#include <utility>

#include "core/lizards/board/open_cells.hpp"
#include "core/lizards/search/relay.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

/// At first, the search of a part is given up after this many units of `Budget` for each cell.
constexpr std::int64_t kFirstPatienceWithParts = 5'000;
/// After a round in which ceilings were lifted, searches get this many times as long.
constexpr std::int64_t kPatienceGrowth = 4;
/// The work charged for setting up a search, in the units of `Budget`, for each cell of its part.
constexpr std::int64_t kSetUpWorkPerCell = 40;

/// The number of segments in the direction that has fewest.
std::uint32_t room_by_counting(const Part& part) {
  Totals totals;
  for (const OpenCell& cell : part.cells) {
    for (int direction = 0; direction < kDirections; ++direction) {
      totals.live[direction] += (cell.starts >> direction) & 1U;
    }
  }
  return totals.room();
}

}  // namespace

PartByPart::PartByPart(Algorithm algorithm, Parts parts, std::uint32_t wanted, std::uint32_t given,
                       const SearchOptions& options)
    : algorithm_(algorithm),
      parts_(std::make_shared<const Parts>(std::move(parts))),
      wanted_(wanted),
      given_(given),
      options_(options),
      unsettled_(parts_->all().size()),
      patience_(kFirstPatienceWithParts) {
  for (const Part& part : parts_->all()) {
    const std::uint32_t room = room_by_counting(part);
    round_.push_back(accounts_.size());
    accounts_.push_back({{}, room, room});
    upper_bound_ += std::uint64_t{room} * part.copies();
  }
  ceiling_ = upper_bound_;
}

Status PartByPart::status() const {
  if (placed_ >= wanted_) return Status::Solved;
  if (upper_bound_ < wanted_) return Status::Impossible;
  // The ceilings stay too low only if searches ran out of memory.
  return ceiling_ < wanted_ ? Status::Unknown : Status::Running;
}

Status PartByPart::advance(Budget& budget, Observer* observer) {
  while (status() == Status::Running && !budget.spent()) {
    if (!search_) {
      const PartBegun begun = begin_search(budget);
      if (observer != nullptr) observer->on(begun);
    } else if (search_->status() == Status::Running && work_left_ > 0) {
      Budget slice(std::min(budget.left(), work_left_));
      Relay relay(observer, budget, slice);
      search_->advance(slice, relay.if_wanted());
      budget.spend(slice.used());
      work_left_ -= slice.used();
    } else {
      end_search();
    }
  }
  return status();
}

void PartByPart::lift_ceilings() {
  for (const std::size_t part : std::exchange(slow_, {})) {
    Account& account = accounts_[part];
    const std::uint64_t gain = account.upper_bound - account.ceiling;
    ceiling_ += gain * parts_->all()[part].copies();
    account.ceiling = account.upper_bound;
    has_lifted_ = true;
  }
}

void PartByPart::next_round() {
  if (std::exchange(has_lifted_, false)) {
    round_.resize(accounts_.size());
    std::iota(round_.begin(), round_.end(), std::size_t{0});
    patience_ *= kPatienceGrowth;
  }
  std::erase_if(round_, [&](std::size_t part) {
    return accounts_[part].placed() == accounts_[part].ceiling;
  });
  place_in_round_ = 0;
}

PartBegun PartByPart::begin_search(Budget& budget) {
  if (place_in_round_ == round_.size()) next_round();
  const Part& part = parts_->all()[current()];
  const Account& account = accounts_[current()];
  // Every part is to go the same fraction of the way from its best to its ceiling, rounded up.
  const std::uint64_t missing = wanted_ - placed_;
  const std::uint64_t headroom = ceiling_ - placed_;
  const std::uint64_t more =
      (((account.ceiling - account.placed()) * missing) + headroom - 1) / headroom;
  asked_ = account.placed() + static_cast<std::uint32_t>(more);
  assert(account.placed() < asked_ && asked_ <= account.ceiling);

  const auto cells = static_cast<std::uint32_t>(part.cells.size());
  budget.spend(kSetUpWorkPerCell * cells);
  // The last unsettled part is asked for all that is missing, so no other can make up for it.
  work_left_ = unsettled_ == 1 ? INT64_MAX : patience_ * cells;
  search_.emplace(algorithm_, parts_->segments_of(part), asked_, options_);
  ++options_.seed;
  return {part.cells.front().square(),         cells,  part.copies(), asked_,
          static_cast<std::uint32_t>(missing), latest_};
}

void PartByPart::end_search() {
  Account& account = accounts_[current()];
  const std::uint64_t copies = parts_->all()[current()].copies();
  const auto lower = [copies](std::uint32_t& bound, std::uint64_t& sum, std::uint32_t to) {
    sum -= copies * (std::exchange(bound, to) - to);
  };
  const Status found = search_->status();
  latest_ = PartBegun::Ended{parts_->all()[current()].cells.front().square(), asked_};
  if (found == Status::Solved) {
    placed_ += copies * (asked_ - account.placed());
    account.best = search_->lizards();
  } else if (found == Status::Impossible) {
    lower(account.upper_bound, upper_bound_, search_->upper_bound());
    lower(account.ceiling, ceiling_, account.upper_bound);
    latest_->how = PartBegun::Ended::How::Impossible;
    has_exhausted_a_part_ = has_exhausted_a_part_ || !search_->by_prover();
  } else {
    lower(account.ceiling, ceiling_, asked_ - 1);
    latest_->how = PartBegun::Ended::How::GivenUp;
    if (found == Status::Running) slow_.push_back(current());
  }
  if (ceiling_ < wanted_) lift_ceilings();
  assert(account.placed() <= account.ceiling && "a placement refutes the bound");
  if (account.placed() == account.upper_bound) --unsettled_;
  ended_ = statistics();
  search_.reset();
  ++place_in_round_;
}

std::string PartByPart::why_impossible() const {
  return "the " + counted(parts_->count(), "part") +
         " of the nursery cannot see each other, and together hold at most " +
         std::to_string(upper_bound_) + (given_ > 0 ? " more" : "") + ": too few for " +
         lizards_to_add(wanted_, given_);
}

std::vector<Square> PartByPart::lizards() const {
  std::vector<Square> all;
  for (std::size_t part = 0; part < accounts_.size(); ++part) {
    if (!search_ || part != current()) parts_->all()[part].copy_into(all, accounts_[part].best);
  }
  if (search_) std::ranges::copy(search_->lizards(), std::back_inserter(all));
  // The copies of the last part may have brought more lizards than were missing.
  all.resize(std::min<std::size_t>(all.size(), wanted_));
  return all;
}

Statistics PartByPart::statistics() const {
  Statistics statistics = ended_;
  if (search_) {
    statistics = search_->statistics();
    statistics.nodes += ended_.nodes;
    const std::uint64_t own_bytes =
        (accounts_.size() * sizeof(Account)) + (parts_->different_cells() * sizeof(Square));
    statistics.peak_bytes = std::max(statistics.peak_bytes + own_bytes, ended_.peak_bytes);
  }
  statistics.most_lizards = static_cast<std::uint32_t>(std::min<std::uint64_t>(placed_, wanted_));
  return statistics;
}

}  // namespace sightline::lizards
