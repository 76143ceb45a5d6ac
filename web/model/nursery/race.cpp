#include "web/model/nursery/race.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "web/model/nursery/cards.hpp"
#include "web/model/nursery/jobs.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Status;

void give_up(Race::Lane& lane, std::string_view reason) {
  lane.job.cancel();
  lane.outcome.status = Status::Unknown;
  lane.outcome.reason = reason;
}

}  // namespace

Race::Race(NurseryEditor& editor)
    : editor_(&editor),
      lanes_{{{Algorithm::Bfs, JobSlot(editor.host())},
              {Algorithm::Dfs, JobSlot(editor.host())},
              {Algorithm::Annealing, JobSlot(editor.host())}}} {}

void Race::document_changed() {
  for (Lane& lane : lanes_) {
    lane.job.cancel();
    lane.outcome = {};
  }
  chosen_ = nullptr;
  started_ = false;
}

void Race::start() {
  document_changed();
  started_ = true;
  SearchRequest request{editor_->setup().task(), editor_->setup().options(), kSeconds};
  for (Lane& lane : lanes_) {
    request.task.algorithm = lane.algorithm;
    lane.job.start<lizards::Outcome>(
        kSolveJob, request,
        [this, &lane](lizards::Outcome outcome) {
          lane.outcome = std::move(outcome);
          lane.job.running() ? editor_->reword() : editor_->restage();
        },
        [this, &lane](std::string_view reason) {
          give_up(lane, reason);
          editor_->reword();
        });
  }
  editor_->restage();
}

bool Race::busy() const {
  return std::ranges::any_of(lanes_, [](const Lane& lane) { return lane.job.running(); });
}

void Race::stop() {
  for (Lane& lane : lanes_) {
    if (lane.job.running()) give_up(lane, kCancelled);
  }
  editor_->reword();
}

const Race::Lane* Race::winner() const {
  const Lane* first = nullptr;
  for (const Lane& lane : lanes_) {
    const Status status = lane.outcome.status;
    if (status != Status::Solved && status != Status::Impossible) continue;
    if (first == nullptr || lane.outcome.seconds < first->outcome.seconds) first = &lane;
  }
  return first;
}

void Race::show(const Lane& lane) {
  chosen_ = &lane;
  editor_->restage();
}

Card Race::card() const {
  if (busy()) return Card::searching(fmt::format("Each search has up to {:.0f} s.", kSeconds));
  const Lane* first = winner();
  Card card = card_of((shown() != nullptr ? shown() : &lanes_.front())->outcome);
  if (first != nullptr && shown() == first) {
    card.title = fmt::format("{} by {} first",
                             first->outcome.status == Status::Solved ? "Solved" : "Refuted",
                             name_of(first->algorithm));
  }
  return card;
}

void Race::describe(const Scene& scene, View& view) const {
  view.card = started_ ? card() : card_of(scene);
}

Scene Race::scene() const {
  Scene scene(editor_->setup());
  if (started_) scene.show_search({});
  const Lane* lane = shown();
  if (lane == nullptr) return scene;
  scene.algorithm = lane->algorithm;
  scene.show_proof(lane->outcome);
  if (lane->outcome.status == Status::Solved) scene.board = lane->outcome.board;
  return scene;
}

}  // namespace sightline::web::nursery
