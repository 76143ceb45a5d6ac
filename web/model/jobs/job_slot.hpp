#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "web/model/host.hpp"
#include "web/model/jobs/job.hpp"

namespace sightline::web {

/// The page's handle on at most one job in a worker. Starting another job, or destroying the slot,
/// cancels the one that it has.
class JobSlot : private JobListener {
 public:
  using OnFailure = std::function<void(std::string_view reason)>;

  explicit JobSlot(Host& host) : host_(&host) {}
  JobSlot(const JobSlot&) = delete;
  JobSlot& operator=(const JobSlot&) = delete;
  ~JobSlot() override { cancel(); }

  /// Starts a job of the type `Kind`: see job.hpp. `running` is already false when its last report
  /// arrives.
  template <typename Kind>
  void start(const typename Kind::Request& request,
             std::function<void(typename Kind::Report)> on_report, OnFailure on_failure) {
    cancel();
    on_report_ = [on_report = std::move(on_report)](std::string_view report) {
      on_report(from_message<typename Kind::Report>(report));
    };
    on_failure_ = std::move(on_failure);
    job_ = host_->start_job(job_name<Kind>(), to_message(request), *this);
  }

  /// Sends a command to the job, if it is still running.
  template <typename Kind>
  void tell(const typename Kind::Command& command) {
    if (running()) host_->tell_job(job_, to_message(command));
  }

  void cancel() {
    if (running()) host_->cancel_job(std::exchange(job_, 0));
  }

  bool running() const { return job_ != 0; }

 private:
  // `on_report` and `on_failure` each call a copy of the handler, since the handler may start the
  // next job and so replace itself.
  void on_report(std::string_view report, bool last) override {
    if (last) job_ = 0;
    const auto handler = on_report_;
    handler(report);
  }
  void on_failure(std::string_view reason) override {
    job_ = 0;
    const auto handler = on_failure_;
    handler(reason);
  }

  Host* host_;
  int job_ = 0;
  std::function<void(std::string_view)> on_report_;
  OnFailure on_failure_;
};

}  // namespace sightline::web
