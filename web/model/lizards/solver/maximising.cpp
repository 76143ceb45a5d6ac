#include "web/model/lizards/solver/maximising.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/lizards/optimise/team_member.hpp"
#include "core/text/phrases.hpp"
#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/solver/maximum_job.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

namespace team = lizards::team;

/// The time limit of "How many fit?". It is set on the first worker, which leads the others.
constexpr double kMaximumSeconds = 30;
/// The first worker searches alone for this many seconds. A search that is over by then would gain
/// nothing from more workers, and without them it gives the same board every time.
constexpr double kSecondsAlone = 0.05;

std::vector<lizards::SearchOptions> options_of_workers(const NurseryEditor& editor) {
  lizards::SearchOptions options = editor.setup().options();
  options.textbook = false;
  return team::options_of_members(editor.setup().board, options, editor.host().cores());
}

std::uint32_t free_cells(const Nursery& nursery) {
  return static_cast<std::uint32_t>(nursery.cells().size() - count_of(nursery, Cell::Tree));
}

}  // namespace

Maximising::Maximising(NurseryEditor& editor)
    : editor_(&editor),
      task_(editor.setup().task()),
      options_(options_of_workers(editor)),
      // Before any search: no lizards, and at most one on each free cell.
      progress_{{0, 0, free_cells(task_.nursery)}},
      failure_(kCancelled),
      team_(options_.size(), progress_.front().upper,
            [this](std::size_t member, const team::Command& command) {
              workers_[member].tell<MaximumJob>(command);
            }) {
  start_worker();
}

void Maximising::start_worker() {
  const std::size_t member = workers_.size();
  const bool leads = member == team::Team::kLeader;
  // Only the leading worker has a time limit. If a helper stopped by itself, the branch of the
  // search that it held would be lost.
  const double limit = leads ? kMaximumSeconds : std::numeric_limits<double>::infinity();
  workers_.emplace_back(editor_->host())
      .start<MaximumJob>(
          MaximumRequest{{task_, options_[member], limit}, leads},
          [this, member](team::Report report) { on_report(member, std::move(report)); },
          [this, member, leads](std::string_view reason) {
            if (!leads) return team_.lose(member);
            failure_ = reason;
            stop();
            editor_->text_changed();
          });
}

void Maximising::on_report(std::size_t member, team::Report report) {
  const Bounds before = progress_.back();
  const double seconds = member == team::Team::kLeader ? report.best.seconds : before.seconds;
  team_.receive(member, std::move(report));
  const lizards::Maximum& best = team_.best();
  progress_.push_back({seconds, best.lizards, best.upper_bound});
  if (!busy() || best.lizards == best.upper_bound) stop();
  while (busy() && seconds >= kSecondsAlone && workers_.size() < options_.size()) start_worker();
  if (best.lizards == before.best && busy()) return editor_->text_changed();
  editor_->scene_changed();
}

Most Maximising::most() const {
  return {team_.best().board.find_all(Cell::Lizard), progress_.back().upper};
}

void Maximising::stop() {
  for (JobSlot& worker : workers_) worker.cancel();
  Most best = most();
  if (best.placement.empty()) return;
  Findings findings = editor_->findings();
  // An earlier search may have got further than this one.
  if (const std::optional<Most>& earlier = findings.most) {
    if (earlier->placement.size() > best.placement.size()) best.placement = earlier->placement;
    best.upper_bound = std::min(best.upper_bound, earlier->upper_bound);
  }
  findings.most = std::move(best);
  editor_->remember(std::move(findings));
}

Card Maximising::card() const {
  const Bounds& now = progress_.back();
  if (busy()) {
    return Card::searching(
        fmt::format("At least {} fit, and at most {}.", grouped(now.best), grouped(now.upper)));
  }
  if (progress_.size() == 1) return card_of(abandoned(failure_));
  return card_of(most(), task_.lizards, true);
}

Card card_of(const Most& most, std::uint32_t wanted, bool on_board) {
  const std::size_t best = most.placement.size();
  const std::string asked =
      wanted == best ? "" : fmt::format(" The nursery itself asks for {}.", grouped(wanted));
  if (best == most.upper_bound) {
    return {Tone::Good,
            fmt::format("Exactly {} {}", grouped(best), pluralised(best, "fits", "fit")),
            (on_board ? "This is a best placement: one more lizard is proved impossible."
                      : "One more lizard is proved impossible.") +
                asked,
            "OK"};
  }
  return {
      Tone::Warning, fmt::format("At least {} fit", grouped(best)),
      fmt::format("More than {} is impossible. The search stopped before the two numbers met.{}",
                  grouped(most.upper_bound), asked),
      "OK"};
}

}  // namespace sightline::web::lizards_page
