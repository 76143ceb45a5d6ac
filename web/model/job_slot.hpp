#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "web/model/archive.hpp"
#include "web/model/host.hpp"

namespace sightline::web {

/// The page's hold on at most one job in a worker. Starting another, or going away, cancels it.
class JobSlot : private JobListener {
 public:
  using OnFailure = std::function<void(std::string_view reason)>;

  explicit JobSlot(Host& host) : host_(&host) {}
  JobSlot(const JobSlot&) = delete;
  JobSlot& operator=(const JobSlot&) = delete;
  ~JobSlot() override { cancel(); }

  /// `running` is already false when the last report arrives.
  template <typename Report>
  void start(std::string_view kind, const auto& request, std::function<void(Report)> on_report,
             OnFailure on_failure) {
    cancel();
    on_report_ = [on_report = std::move(on_report)](std::string_view bytes) {
      if (auto report = decode<Report>(bytes)) on_report(std::move(*report));
    };
    on_failure_ = std::move(on_failure);
    job_ = host_->start_job(kind, encode(request), *this);
  }

  void tell(const auto& message) {
    if (running()) host_->tell_job(job_, encode(message));
  }

  void cancel() {
    if (running()) host_->cancel_job(std::exchange(job_, 0));
  }

  bool running() const { return job_ != 0; }

 private:
  // Each calls a copy, since a handler may start the next job and so replace itself.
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
