#include "web/model/nursery/maximum_job.hpp"

#include <algorithm>
#include <utility>

namespace sightline::web::nursery {

namespace team = lizards::team;

MaximumJob::MaximumJob(Request request)
    : member_((request.leads ? team::make_leader : team::make_helper)(
          std::move(request.search.task.nursery), request.search.options, team::kPatience)),
      limit_(request.search.time_limit_seconds) {}

Job::State MaximumJob::advance(Budget& budget, double seconds) {
  seconds_ = seconds;
  member_->advance(budget);
  if (member_->finished() || seconds >= limit_) return state_ = State::Done;
  return state_ = member_->has_news() ? State::Reporting : State::Working;
}

void MaximumJob::receive(std::string_view message) {
  if (const auto order = decode<team::Order>(message)) member_->obey(*order);
}

Bytes MaximumJob::report() {
  if (state_ == State::Working && seconds_ < next_report_) return {};
  // The bounds move less and less often, and each frame takes time from a worker.
  next_report_ = seconds_ + std::min(seconds_ / 2, 1.0);
  team::Report report = member_->report();
  report.best.seconds = seconds_;
  return encode(report);
}

}  // namespace sightline::web::nursery
