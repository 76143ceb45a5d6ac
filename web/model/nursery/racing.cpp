#include "web/model/nursery/racing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "web/model/nursery/jobs.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Status;

void give_up(Racing::Lane& lane, std::string_view reason) {
  lane.job.cancel();
  lane.outcome.status = Status::Unknown;
  lane.outcome.reason = reason;
}

}  // namespace

Racing::Racing(Context context)
    : context_(std::move(context)),
      lanes_{{{Algorithm::Bfs, JobSlot(*context_.host)},
              {Algorithm::Dfs, JobSlot(*context_.host)},
              {Algorithm::Annealing, JobSlot(*context_.host)}}} {
  SearchRequest request{context_.setup->task(), context_.setup->options(), kSeconds};
  for (Lane& lane : lanes_) {
    request.task.algorithm = lane.algorithm;
    lane.job.start<lizards::Outcome>(
        kSolveJob, request,
        [this, &lane](lizards::Outcome outcome) {
          lane.outcome = std::move(outcome);
          if (!lane.job.running()) context_.restage();
        },
        [&lane](std::string_view reason) { give_up(lane, reason); });
  }
}

bool Racing::busy() const {
  return std::ranges::any_of(lanes_, [](const Lane& lane) { return lane.job.running(); });
}

void Racing::stop() {
  for (Lane& lane : lanes_) {
    if (lane.job.running()) give_up(lane, "the race was stopped");
  }
}

const Racing::Lane* Racing::winner() const {
  const Lane* first = nullptr;
  for (const Lane& lane : lanes_) {
    const Status status = lane.outcome.status;
    if (status != Status::Solved && status != Status::Impossible) continue;
    if (first == nullptr || lane.outcome.seconds < first->outcome.seconds) first = &lane;
  }
  return first;
}

void Racing::show(const Lane& lane) {
  chosen_ = &lane;
  context_.restage();
}

Finding Racing::finding() const {
  if (busy()) return searching(fmt::format("Each search has up to {:.0f} s.", kSeconds));
  const Lane* first = winner();
  Finding found =
      finding_of(shown() != nullptr ? shown()->outcome : abandoned("no search got to the end"));
  if (first != nullptr && shown() == first) {
    found.title = fmt::format("{} by {} first",
                              first->outcome.status == Status::Solved ? "Solved" : "Refuted",
                              name_of(first->algorithm));
  }
  return found;
}

void Racing::stage(Scene& scene) const {
  const Lane* lane = shown();
  const bool solved = lane != nullptr && lane->outcome.status == Status::Solved;
  scene.board = solved ? lane->outcome.board : context_.setup->task().nursery;
  if (lane != nullptr) scene.cover = lane->outcome.cover;
}

}  // namespace sightline::web::nursery
