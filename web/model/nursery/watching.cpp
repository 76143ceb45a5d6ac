#include "web/model/nursery/watching.hpp"

#include <algorithm>

#include "web/model/nursery/jobs.hpp"
#include "web/model/nursery/narration.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

std::vector<Square> row_segment(const Nursery& board, Square square) {
  std::vector<Square> cells = lizards::squares_seen_from(board, square);
  std::erase_if(cells, [square](Square seen) { return seen.row != square.row; });
  cells.push_back(square);
  return cells;
}

struct Stager {
  Scene* scene;
  bool by_rows;  ///< Tuned DFS takes its segments from any direction.

  void choose_at(Square square) const {
    if (by_rows) scene->segment = row_segment(scene->board, square);
  }
  void operator()(const lizards::Placed& step) const {
    scene->focus = step.square;
    choose_at(step.square);
  }
  void operator()(const lizards::SegmentSkipped& step) const { choose_at(step.square); }
  void operator()(const lizards::Lifted& step) const { scene->focus = scene->ghost = step.square; }
  void operator()(const lizards::MoveTried& move) const {
    scene->focus = move.square;
    if (!move.accepted) scene->ghost = move.square;
    scene->origins.assign(move.leaving.begin(), move.leaving.begin() + move.leaving_count);
  }
  void operator()(const auto& /*other*/) const {}
};

}  // namespace

Watching::Watching(Context context) : context_(std::move(context)), job_(*context_.host) {
  job_.start<Moment>(
      kWatchJob, SearchRequest{context_.setup->task(), context_.setup->options()},
      [this](Moment moment) { hear(std::move(moment)); },
      [this](std::string_view reason) {
        moment_.outcome = abandoned(reason);
        playing_ = false;
      });
}

void Watching::hear(Moment moment) {
  // Steps that are only being replayed on the way to another are not for showing.
  const bool flat_out = moment.sought == kLastStep && sought_ == kLastStep;
  if (!moment.arrived && !flat_out) return;
  moment_ = std::move(moment);
  if (moment_.ended() && moment_.sought == sought_) {
    sought_ = moment_.trace.step;
    playing_ = false;
  }
  context_.restage();
}

void Watching::seek(std::uint64_t step) {
  if (std::exchange(sought_, step) != step) job_.tell(step);
}

void Watching::play() {
  if (!job_.running()) return;
  if (at_end()) seek(0);
  playing_ = true;
  steps_due_ = 1;
}

void Watching::pause() {
  go_to(position());
}

void Watching::go_to(std::uint64_t step) {
  playing_ = false;
  seek(moment_.end_known ? std::min(step, moment_.furthest) : step);
}

void Watching::step_by(int steps) {
  go_to(static_cast<std::uint64_t>(
      std::max<std::int64_t>(static_cast<std::int64_t>(position()) + steps, 0)));
}

void Watching::tick(double seconds, std::uint64_t speed) {
  if (!playing_) return;
  if (speed == kLastStep) return seek(kLastStep);
  const auto rate = static_cast<double>(speed);
  // A search that cannot keep up is not left with a backlog.
  steps_due_ = std::min(steps_due_ + (seconds * rate), 1 + (rate / 4));
  const bool waiting = sought_ != kLastStep && sought_ != moment_.trace.step;
  if (waiting || steps_due_ < 1) return;
  const auto steps = static_cast<std::uint64_t>(steps_due_);
  steps_due_ -= static_cast<double>(steps);
  seek(position() + steps);
}

Finding Watching::finding() const {
  if (moment_.ended()) return finding_of(moment_.outcome);
  const std::string title = "Step " + grouped(moment_.trace.step);
  Finding found{Tone::Neutral, "", title, narrate(moment_, *context_.setup).sentence};
  if (playing_) found.word = searching({}).word;
  return found;
}

void Watching::stage(Scene& scene) const {
  const Setup& setup = *context_.setup;
  scene.cover = moment_.outcome.cover;
  scene.board = setup.task().nursery;
  if (moment_.outcome.status == lizards::Status::Impossible) return;
  scene.board = with_lizards(std::move(scene.board), moment_.lizards);
  if (moment_.ended()) return;
  for (const lizards::Lifted& retreat : moment_.trace.retreats)
    scene.retreats.push_back(retreat.square);
  if (moment_.trace.event) std::visit(Stager{&scene, setup.textbook}, *moment_.trace.event);
}

}  // namespace sightline::web::nursery
