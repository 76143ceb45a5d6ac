#include "web/model/nursery/browsing_jobs.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/lizards/search/counting/counter.hpp"
#include "core/lizards/search/lister.hpp"
#include "web/model/nursery/jobs.hpp"

namespace sightline::web::nursery {
namespace {

/// Keeps some way ahead of the placement on show, and then waits.
class ListJob : public Job {
 public:
  using Request = SearchRequest;
  explicit ListJob(Request request)
      : ahead_(std::clamp<std::uint64_t>(kLizardsAhead / request.task.lizards, 2, kMostAhead)),
        lister_(std::move(request.task), std::numeric_limits<std::uint64_t>::max(),
                request.options) {}

  State advance(Budget& budget, double /*seconds*/) override {
    const auto has_enough = [this] {
      return lister_.finished() || lister_.listing().placements.size() > wanted_ + ahead_;
    };
    if (!has_enough()) lister_.advance(budget);
    return has_enough() ? State::Waiting : State::Working;
  }

  void receive(std::string_view message) override {
    wanted_ = decode<std::uint64_t>(message).value_or(wanted_);
  }

  Bytes report() override {
    const lizards::Listing& listing = lister_.listing();
    Listed listed{listing.placements.size(), listing.complete};
    listed.reason = listing.reason;
    if (listed.found > 0) {
      listed.index = std::min(wanted_, listed.found - 1);
      listed.placement = listing.placements[static_cast<std::size_t>(listed.index)];
    }
    return encode(listed);
  }

 private:
  static constexpr std::uint64_t kMostAhead = 1000;
  static constexpr std::uint64_t kLizardsAhead = 20'000;

  std::uint64_t ahead_;
  std::uint64_t wanted_ = 0;
  lizards::Lister lister_;
};

class CountJob : public Job {
 public:
  using Request = SearchRequest;
  explicit CountJob(const Request& request)
      : counter_(request.task.nursery, request.task.lizards, request.options.memory_limit_bytes),
        limit_(request.time_limit_seconds) {}

  State advance(Budget& budget, double seconds) override {
    if (!counter_.finished()) {
      const std::int64_t before = budget.left();
      for (const lizards::Job& share : counter_.fork_jobs(1)) share(budget);
      counter_.join_jobs(before - budget.left());
    }
    done_ = counter_.finished() || seconds >= limit_;
    return done_ ? State::Done : State::Working;
  }

  Bytes report() override {
    if (!done_) return {};
    const auto& answer = counter_.answer();
    return encode(answer ? answer->str() : std::string());
  }

 private:
  lizards::Counter counter_;
  double limit_;
  bool done_ = false;
};

}  // namespace

std::unique_ptr<Job> make_browsing_job(std::string_view kind, std::string_view request) {
  if (kind == kListJob) return make_job_from<ListJob>(request);
  if (kind == kCountJob) return make_job_from<CountJob>(request);
  return nullptr;
}

}  // namespace sightline::web::nursery
