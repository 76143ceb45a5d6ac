#include "web/model/jobs/job.hpp"

#include "core/base/run.hpp"

namespace sightline::web {

Job::State Job::run(const std::function<double()>& seconds_worked,
                    const std::function<bool()>& must_pause) {
  const auto advance_and_time = [&](Budget& budget) {
    const work::Status status = advance(budget);
    seconds_ = seconds_worked();
    out_of_time_ = status == work::Status::Running && seconds_ >= time_limit_seconds_;
    return out_of_time_ ? work::Status::Unknown : status;
  };
  if (work::run(advance_and_time, [&] { return has_urgent_report() || must_pause(); }) ==
      work::Status::Running) {
    return has_urgent_report() ? State::Reporting : State::Working;
  }
  done_ = !waits_for_commands();
  return done_ ? State::Done : State::Waiting;
}

}  // namespace sightline::web
