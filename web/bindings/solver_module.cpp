// The WebAssembly module that a Web Worker loads to run a job. shell/page/worker.ts calls it
// between messages.

#include <emscripten/bind.h>

#include <array>
#include <memory>
#include <new>
#include <string>

#include "core/base/run.hpp"
#include "web/bindings/bytes.hpp"
#include "web/model/puzzles.hpp"

namespace sightline::web {
namespace {

class RunningJob {
 public:
  RunningJob(std::string kind, std::string request)
      : kind_(std::move(kind)), request_(std::move(request)) {}

  /// Runs the job for about `seconds`, and returns its state as a word, such as "working" or
  /// "done".
  std::string work(double seconds) {
    try {
      return work_unguarded(seconds);
    } catch (const std::bad_alloc&) {
      return "out of memory";
    }
  }

  void receive(const std::string& message) {
    if (made()) job_->receive_message(message);
  }
  emscripten::val report() { return to_uint8_array(job_->report_message()); }

 private:
  bool made() {
    if (!job_) job_ = make_job(kind_, std::exchange(request_, {}));
    return job_ != nullptr;
  }

  std::string work_unguarded(double seconds) {
    const Stopwatch slice;
    if (!made()) return "refused";
    const Job::State state = job_->run([&] { return worked_ + slice.seconds(); },
                                       [&] { return slice.seconds() >= seconds; });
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
