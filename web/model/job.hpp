#pragma once

// The worker's side of a long computation. The page's side is JobSlot.

#include <cstdint>
#include <memory>
#include <string_view>

#include "core/base/budget.hpp"
#include "web/model/archive.hpp"

namespace sightline::web {

class Job {
 public:
  enum class State : std::uint8_t {
    Working,
    Reporting,  ///< Working, with news that must not wait.
    Waiting,    ///< It has nothing to do until its next message.
    Done,
  };

  virtual ~Job() = default;

  /// `seconds` is how long the job has worked so far, for those that have a time limit.
  virtual State advance(Budget& budget, double seconds) = 0;
  virtual void receive(std::string_view /*message*/) {}
  /// Asked for several times a second while working, and whenever the work stops. A job that
  /// is not done may return no bytes, which spares the page a frame.
  virtual Bytes report() = 0;
};

/// Null for an unknown kind, or a request that the kind cannot read.
std::unique_ptr<Job> make_job(std::string_view kind, std::string_view request);

/// Makes a `Kind`, whose constructor takes a `Kind::Request`.
template <typename Kind>
std::unique_ptr<Job> make_job_from(std::string_view request) {
  auto decoded = decode<typename Kind::Request>(request);
  return decoded ? std::make_unique<Kind>(std::move(*decoded)) : nullptr;
}

}  // namespace sightline::web
