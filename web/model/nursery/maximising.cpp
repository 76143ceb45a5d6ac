#include "web/model/nursery/maximising.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "core/base/safe_text.hpp"
#include "web/model/nursery/cards.hpp"
#include "web/model/nursery/maximum_job.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

namespace team = lizards::team;

constexpr double kSeconds = 30;
/// A search that is over sooner gains nothing from helpers, and without them it repeats exactly.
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
      team_(
          options_.size(), progress_.front().upper,
          [this](std::size_t member, const team::Order& order) { workers_[member].tell(order); }) {
  start_worker();
}

void Maximising::start_worker() {
  const std::size_t member = workers_.size();
  const bool leads = member == team::Team::kLeader;
  // A helper that stopped by its own clock would take a branch with it.
  const double limit = leads ? kSeconds : std::numeric_limits<double>::infinity();
  workers_.emplace_back(editor_->host())
      .start<team::Report>(
          kMaximumJob, MaximumRequest{{task_, options_[member], limit}, leads},
          [this, member](team::Report report) { hear(member, std::move(report)); },
          [this, member, leads](std::string_view reason) {
            if (!leads) return team_.lose(member);
            failure_ = reason;
            stop();
            editor_->reword();
          });
}

void Maximising::hear(std::size_t member, team::Report report) {
  const Bounds before = progress_.back();
  const double seconds = member == team::Team::kLeader ? report.best.seconds : before.seconds;
  team_.hear(member, std::move(report));
  const lizards::Maximum& best = team_.best();
  progress_.push_back({seconds, best.lizards, best.upper_bound});
  if (!busy() || best.lizards == best.upper_bound) stop();
  while (busy() && seconds >= kSecondsAlone && workers_.size() < options_.size()) start_worker();
  best.lizards == before.best&& busy() ? editor_ -> reword() : editor_->restage();
}

void Maximising::stop() {
  for (JobSlot& worker : workers_) worker.cancel();
}

Card Maximising::card() const {
  const Bounds& now = progress_.back();
  const std::string best = grouped(now.best);
  const std::string upper = grouped(now.upper);
  if (busy()) return Card::searching(fmt::format("At least {} fit, and at most {}.", best, upper));
  if (progress_.size() == 1) return card_of(abandoned(failure_));
  if (now.best == now.upper) {
    return {Tone::Good, fmt::format("Exactly {} {}", best, pluralised(now.best, "fits", "fit")),
            "This is a best placement: one more lizard is proved impossible.", "OK"};
  }
  return {Tone::Warning, fmt::format("At least {} fit", best),
          fmt::format("More than {} is impossible. The search stopped before the two numbers met.",
                      upper),
          "OK"};
}

void Maximising::stage(Scene& scene) const {
  const lizards::Maximum& best = team_.best();
  if (best.lizards == 0) return;
  scene.board = best.board;
  scene.lizards = best.lizards;
  scene.answered = true;
  scene.full = best.lizards == best.upper_bound;
}

}  // namespace sightline::web::nursery
