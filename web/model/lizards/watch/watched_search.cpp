#include "web/model/lizards/watch/watched_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/solver/jobs.hpp"
#include "web/model/lizards/watch/narration.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

/// A part with more open cells than this would take too long to shade.
constexpr std::uint32_t kMostCellsShaded = 5'000;

SearchRequest watch_request(const Setup& setup) {
  return {setup.task(), setup.watch_options()};
}

struct EventMarker {
  Scene* scene;

  void operator()(const lizards::Placed& step) const {
    scene->focus = step.square;
    if (step.order == lizards::Placed::Order::HighestBound) return;
    scene->search.segment = segment_through(scene->setup.board, step.square, step.direction);
  }
  void operator()(const lizards::SegmentSkipped& step) const {
    scene->search.segment = segment_through(scene->setup.board, step.square, step.direction);
  }
  void operator()(const lizards::Lifted& step) const { scene->focus = scene->ghost = step.square; }
  void operator()(const lizards::MoveTried& move) const {
    scene->focus = move.square;
    if (!move.accepted) scene->ghost = move.square;
    scene->search.origins.assign(move.leaving.begin(), move.leaving.begin() + move.leaving_count);
  }
  void operator()(const lizards::PartBegun& part) const {
    scene->focus = part.square;
    if (part.cells <= kMostCellsShaded)
      scene->search.segment = part_through(scene->setup, part.square);
  }
  void operator()(const auto& /*other*/) const {}
};

/// Shows the step `next` without its outcome: the board that BFS is about to expand, or the move
/// that annealing is about to accept or refuse.
void show_undecided(const Moment& next, Scene& scene) {
  std::vector<Square> cells = next.lizards;
  if (const auto* decided = next.event<lizards::MoveTried>()) {
    lizards::MoveTried move = *decided;
    if (std::exchange(move.accepted, false))
      std::ranges::replace(cells, move.square, move.leaving[0]);
    EventMarker{&scene}(move);
  }
  scene.show_search(cells);
}

}  // namespace

WatchedSearch::WatchedSearch(Host& host, std::function<void()> changed)
    : changed_(std::move(changed)), job_(host), experimenter_(host) {}

void WatchedSearch::follow(Setup setup) {
  if (!job_.running() || to_message(watch_request(setup)) != to_message(watch_request(setup_))) {
    return start(std::move(setup));
  }
  setup_ = std::move(setup);
  start_experiments();
}

void WatchedSearch::start(Setup setup) {
  setup_ = std::move(setup);
  moment_ = {};
  wound_to_.reset();
  playing_ = false;
  job_.start<WatchJob>(
      watch_request(setup_), [this](Moment moment) { on_report(std::move(moment)); },
      [this](std::string_view reason) {
        moment_.outcome = abandoned(reason);
        wound_to_.reset();
        go_to(position());
      });
  seek(0);
  start_experiments();
}

void WatchedSearch::start_experiments() {
  const Experiments experiments = experiments_on(setup_);
  Message request = to_message(experiments);
  if (request == experiments_) return;
  experiments_ = std::move(request);
  runs_.clear();
  if (experiments.options.empty()) return experimenter_.cancel();
  experimenter_.start<ExperimentsJob>(
      experiments,
      [this](std::vector<Run> runs) {
        runs_ = std::move(runs);
        changed_();
      },
      [this, count = experiments.options.size()](std::string_view /*reason*/) {
        runs_.assign(count, {lizards::Status::Unknown, 0, {}});
      });
}

void WatchedSearch::send(std::uint64_t step, std::optional<Milestone> then) {
  job_.tell<WatchJob>(Seek{step, then, room_, ++ticket_});
}

void WatchedSearch::seek(std::uint64_t step, std::optional<Milestone> then) {
  asking_ = false;
  question_.reset();
  next_.reset();
  sought_ = then ? kLastStep : step;
  if (wound_to_ >= step) wound_to_.reset();  // The worker will start again from further back.
  send(step, then);
}

void WatchedSearch::on_report(Moment moment) {
  const bool awaited = moment.ticket == ticket_;
  if (awaited && moment.arrived) answered_ticket_ = ticket_;
  if (awaited) {
    const bool on_its_way = !moment.arrived && moment.trace.step < sought_;
    wound_to_ = on_its_way ? std::optional(moment.trace.step) : std::nullopt;
  }
  if (asking_) {
    if (!awaited || !moment.arrived) return;
    asking_ = false;
    question_ = question_about(moment, setup_);
    if (!question_) return show(std::move(moment));
    next_ = std::move(moment);
    return changed_();
  }
  // Steps that are only being replayed on the way to another are not for showing.
  if (!next_ && (moment.arrived || (moment.flat_out && awaited))) return show(std::move(moment));
  if (winding()) changed_();
}

void WatchedSearch::show(Moment moment) {
  moment_ = std::move(moment);
  if (moment_.arrived && moment_.ticket == ticket_) {
    sought_ = moment_.trace.step;
    playing_ = playing_ && !moment_.ended();
  }
  changed_();
}

void WatchedSearch::play() {
  if (!job_.running()) return;
  seek(at_end() ? 0 : position());
  playing_ = true;
  steps_due_ = 1;
  changed_();
}

void WatchedSearch::pause() {
  if (settled() || asking_ || (sought_ != kLastStep && !wound_to_)) return go_to(position());
  playing_ = false;
  sought_ = kLastStep;  // The step is not known until the worker names it.
  job_.tell<WatchJob>(Seek{.room = room_, .ticket = ++ticket_, .halt = true});
  changed_();
}

void WatchedSearch::go_to(std::uint64_t step) {
  playing_ = false;
  seek(moment_.end_known ? std::min(step, moment_.furthest) : step);
  changed_();
}

void WatchedSearch::step_by(int steps) {
  go_to(static_cast<std::uint64_t>(
      std::max<std::int64_t>(static_cast<std::int64_t>(position()) + steps, 0)));
}

void WatchedSearch::run_to(Milestone milestone) {
  if (!job_.running()) return;
  if (milestone == Milestone::End) return go_to(kLastStep);
  playing_ = false;
  seek(position(), milestone);
  changed_();
}

void WatchedSearch::tick(double seconds, std::uint64_t speed) {
  if (!playing_) return;
  if (speed == kLastStep) {
    if (sought_ != kLastStep) seek(kLastStep);
    return;
  }
  const auto rate = static_cast<double>(speed);
  // A search that cannot keep up is not left with a backlog.
  steps_due_ = std::min(steps_due_ + (seconds * rate), 1 + (rate / 4));
  const bool waiting = sought_ != kLastStep && sought_ != moment_.trace.step;
  if (waiting || steps_due_ < 1) return;
  const auto steps = static_cast<std::uint64_t>(steps_due_);
  steps_due_ -= static_cast<double>(steps);
  seek(position() + steps);
}

void WatchedSearch::fit_tree(TreeRoom room) {
  room_ = room;
  // Only an idle worker needs a request now, since every later request carries `room_` anyway.
  const bool idle = job_.running() && settled() && !next_;
  if (idle && !moment_.tree.items.empty() && moment_.tree.room != room) send(sought_, {});
}

void WatchedSearch::ask() {
  if (!can_ask()) return;
  go_to(position());
  asking_ = true;
  const std::optional<Milestone> kind = asked_about(setup_.algorithm);
  send(kind ? sought_ : sought_ + 1, kind);
}

void WatchedSearch::answer(Square cell) {
  if (!next_ || !question_ || !question_->wants_cell) return;
  reveal(std::ranges::count(question_->right_cells, cell) > 0);
}

void WatchedSearch::answer(std::size_t option) {
  if (next_ && question_) reveal(question_->right_option == option);
}

void WatchedSearch::reveal(bool right) {
  if (!next_ || !question_) return;
  question_->right = right;
  question_->reply = right ? "Right." : "Not so: " + question_->solution + ".";
  Moment next = std::move(*next_);
  next_.reset();
  show(std::move(next));
}

std::string WatchedSearch::sentence() const {
  if (wound_to_ && winding()) {
    return fmt::format("{} the search to step {}. It has got to step {}.",
                       sought_ <= moment_.furthest ? "Replaying" : "Running", grouped(sought_),
                       grouped(*wound_to_));
  }
  if (next_ && setup_.algorithm != Algorithm::Dfs) {
    return "The board shows the next step, before it is decided.";
  }
  return narrate(moment_, setup_).sentence;
}

Card WatchedSearch::card() const {
  if (next_ && question_) return {Tone::Neutral, "What happens next", question_->prompt};
  if (winding()) return Card::searching(sentence());
  if (moment_.ended()) return card_of(moment_.outcome);
  return {Tone::Neutral, "Step " + grouped(moment_.trace.step),
          (question_ ? question_->reply + ' ' : "") + sentence(),
          playing() ? std::string(kSearching) : ""};
}

Scene WatchedSearch::scene() const {
  Scene scene(setup_);
  if (next_ && setup_.algorithm != Algorithm::Dfs) {
    show_undecided(*next_, scene);
    return scene;
  }
  scene.show_proof(moment_.outcome);
  scene.show_search(moment_.lizards);
  if (moment_.ended()) return scene;
  for (const lizards::Lifted& retreat : moment_.trace.retreats)
    scene.search.retreats.push_back(retreat.square);
  scene.search.segment = moment_.children;
  if (moment_.trace.event) std::visit(EventMarker{&scene}, *moment_.trace.event);
  return scene;
}

}  // namespace sightline::web::lizards_page
