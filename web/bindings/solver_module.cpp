// The module that a worker loads. shell/page/worker.ts calls it between messages.

#include <emscripten/bind.h>

#include <array>
#include <memory>
#include <new>
#include <string>

#include "core/base/run_control.hpp"
#include "web/bindings/bytes.hpp"
#include "web/model/job.hpp"

namespace sightline::web {
namespace {

/// Small enough that a slice ends within a millisecond or two of its time.
constexpr std::int64_t kUnitsBetweenClockReadings = 200'000;

class RunningJob {
 public:
  RunningJob(std::string kind, std::string request)
      : kind_(std::move(kind)), request_(std::move(request)) {}

  /// Works for about `seconds`, and names the state that the job is then in.
  std::string work(double seconds) {
    try {
      return work_unguarded(seconds);
    } catch (const std::bad_alloc&) {
      return "out of memory";
    }
  }

  void receive(const std::string& message) {
    if (made()) job_->receive(message);
  }
  emscripten::val report() { return to_uint8_array(job_->report()); }

 private:
  bool made() {
    if (!job_) job_ = make_job(kind_, std::exchange(request_, {}));
    return job_ != nullptr;
  }

  std::string work_unguarded(double seconds) {
    const Stopwatch slice;
    if (!made()) return "refused";
    Job::State state = Job::State::Working;
    do {
      Budget budget(kUnitsBetweenClockReadings);
      state = job_->advance(budget, worked_ + slice.seconds());
    } while (state == Job::State::Working && slice.seconds() < seconds);
    worked_ += slice.seconds();
    constexpr std::array kNames{"working", "reporting", "waiting", "done"};
    return kNames.at(static_cast<std::size_t>(state));
  }

  std::string kind_;
  std::string request_;
  std::unique_ptr<Job> job_;
  double worked_ = 0;
};

}  // namespace

EMSCRIPTEN_BINDINGS(solver) {
  emscripten::class_<RunningJob>("RunningJob")
      .constructor<std::string, std::string>()
      .function("work", &RunningJob::work)
      .function("receive", &RunningJob::receive)
      .function("report", &RunningJob::report);
}

}  // namespace sightline::web
