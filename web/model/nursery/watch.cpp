#include "web/model/nursery/watch.hpp"

#include <algorithm>

#include "web/model/nursery/cards.hpp"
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

Watch::Watch(NurseryEditor& editor) : editor_(&editor), job_(editor.host()) {
  start();
}

void Watch::document_changed() {
  start();
}

void Watch::start() {
  moment_ = {};
  sought_ = 0;
  playing_ = false;
  job_.start<Moment>(
      kWatchJob, SearchRequest{editor_->setup().task(), editor_->setup().options()},
      [this](Moment moment) { hear(std::move(moment)); },
      [this](std::string_view reason) {
        moment_.outcome = abandoned(reason);
        playing_ = false;
        editor_->reword();
      });
}

void Watch::hear(Moment moment) {
  // Steps that are only being replayed on the way to another are not for showing.
  const bool flat_out = moment.sought == kLastStep && sought_ == kLastStep;
  if (!moment.arrived && !flat_out) return;
  moment_ = std::move(moment);
  if (moment_.ended() && moment_.sought == sought_) {
    sought_ = moment_.trace.step;
    playing_ = false;
  }
  editor_->restage();
}

void Watch::seek(std::uint64_t step) {
  if (std::exchange(sought_, step) != step) job_.tell(step);
}

void Watch::play() {
  if (!job_.running()) return;
  if (at_end()) seek(0);
  playing_ = true;
  steps_due_ = 1;
  editor_->reword();
}

void Watch::pause() {
  go_to(position());
}

void Watch::go_to(std::uint64_t step) {
  playing_ = false;
  editor_->reword();
  seek(moment_.end_known ? std::min(step, moment_.furthest) : step);
}

void Watch::step_by(int steps) {
  go_to(static_cast<std::uint64_t>(
      std::max<std::int64_t>(static_cast<std::int64_t>(position()) + steps, 0)));
}

void Watch::tick(double seconds, std::uint64_t speed) {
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

void Watch::describe(const Scene& /*scene*/, View& view) const {
  view.card = moment_.ended() ? card_of(moment_.outcome)
                              : Card{Tone::Neutral, "Step " + grouped(moment_.trace.step),
                                     narrate(moment_, editor_->setup()).sentence,
                                     playing_ ? std::string(kSearching) : ""};
}

Scene Watch::scene() const {
  Scene scene(editor_->setup());
  scene.show_proof(moment_.outcome);
  scene.show_search(scene.impossible ? std::span<const Square>() : moment_.lizards);
  if (moment_.ended()) return scene;
  for (const lizards::Lifted& retreat : moment_.trace.retreats)
    scene.retreats.push_back(retreat.square);
  if (moment_.trace.event) std::visit(Stager{&scene, scene.textbook}, *moment_.trace.event);
  return scene;
}

}  // namespace sightline::web::nursery
