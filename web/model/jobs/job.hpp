#pragma once

// Long work runs in a Web Worker, as a job. A kind of job is a type that says what the page and the
// worker send each other, so the compiler checks that both sides agree:
//
//     struct CountJob : JobKind<SearchRequest, std::string> {
//       static std::unique_ptr<Job> make(Request request);
//     };
//
// The page starts one with `JobSlot::start<CountJob>`. In the worker, `make` returns the `Job` that
// does the work. Each puzzle lists its kinds of job in its puzzle.cpp.

#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>
#include <typeinfo>
#include <utility>
#include <variant>

#include "core/base/work.hpp"
#include "web/model/jobs/message.hpp"

namespace sightline::web {

/// A `Request` starts the job, which then sends `Report`s and may be sent `Command`s.
template <typename RequestType, typename ReportType, typename CommandType = std::monostate>
struct JobKind {
  using Request = RequestType;
  using Report = ReportType;
  using Command = CommandType;
};

/// The name by which the page asks a worker for this kind of job. The compiler's name for the type
/// will do, since the page and the worker come from one build.
template <typename Kind>
std::string_view job_name() {
  return typeid(Kind).name();
}

/// A job as its worker runs it: pausable work, and messages.
class Job {
 public:
  enum class State : std::uint8_t {
    Working,
    Reporting,  ///< The job is working, and has a report that must be sent at once.
    Waiting,    ///< The job has nothing to do until its next command.
    Done,
  };

  virtual ~Job() = default;

  /// Works until it has something to report at once, or ends, or `must_pause` is true.
  /// `seconds_worked` tells how long the job has worked in all, leaving out its pauses.
  State run(const std::function<double()>& seconds_worked, const std::function<bool()>& must_pause);

  virtual void receive_message(std::string_view command) = 0;
  /// The job's report for the page. It is asked for several times a second while the job works, and
  /// whenever it stops. Empty if there is nothing to report, so that the page need not redraw.
  virtual Message report_message() = 0;

 protected:
  virtual work::Status advance(Budget& budget) = 0;
  virtual bool has_urgent_report() const { return false; }
  /// Whether the job stays alive once `advance` has finished, because a command may give it more to
  /// do.
  virtual bool waits_for_commands() const { return false; }

  void set_time_limit(double seconds) { time_limit_seconds_ = seconds; }
  double time_limit_seconds() const { return time_limit_seconds_; }
  /// How many seconds the job had worked when `advance` last returned.
  double seconds() const { return seconds_; }
  /// Whether the time limit ended the job.
  bool out_of_time() const { return out_of_time_; }
  /// Whether the job has ended, so that its next report is its last.
  bool done() const { return done_; }

 private:
  double time_limit_seconds_ = std::numeric_limits<double>::infinity();
  double seconds_ = 0;
  bool out_of_time_ = false;
  bool done_ = false;
};

/// The base class of a job that takes and gives the `Command` and `Report` types of `Kind`, and not
/// bytes.
template <typename Kind>
class JobOf : public Job {
 public:
  void receive_message(std::string_view command) final {
    receive(from_message<typename Kind::Command>(command));
  }
  Message report_message() final {
    const auto value = report();
    return value ? to_message(*value) : Message();
  }

 private:
  virtual void receive(const typename Kind::Command& /*command*/) {}
  /// The report to send to the page. It may be nothing, except when the job is done.
  virtual std::optional<typename Kind::Report> report() = 0;
};

/// A job that is one call of `answer`, for work that always ends in good time. It cannot pause, so
/// to cancel it the page ends its worker.
template <typename Kind>
std::unique_ptr<Job> make_one_step_job(std::function<typename Kind::Report()> answer) {
  class OneStep : public JobOf<Kind> {
   public:
    explicit OneStep(std::function<typename Kind::Report()> call) : call_(std::move(call)) {}

   private:
    work::Status advance(Budget& /*budget*/) override {
      report_.emplace(call_());
      return work::Status::Solved;
    }
    std::optional<typename Kind::Report> report() override { return report_; }

    std::function<typename Kind::Report()> call_;
    std::optional<typename Kind::Report> report_;
  };
  return std::make_unique<OneStep>(std::move(answer));
}

/// Makes a job of whichever of `Kinds` has this name. Null if none has.
template <typename Kind, typename... OtherKinds>
std::unique_ptr<Job> make_job_among(std::string_view name, std::string_view request) {
  if (name == job_name<Kind>()) return Kind::make(from_message<typename Kind::Request>(request));
  if constexpr (sizeof...(OtherKinds) > 0) return make_job_among<OtherKinds...>(name, request);
  return nullptr;
}

}  // namespace sightline::web
