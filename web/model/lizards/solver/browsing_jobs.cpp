#include "web/model/lizards/solver/browsing_jobs.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "core/lizards/enumerate/counter.hpp"
#include "core/lizards/enumerate/lister.hpp"

namespace sightline::web::lizards_page {
namespace {

/// Lists placements some way beyond the one on show, and then waits for the page to ask for
/// another.
class ListWorker : public JobOf<ListJob> {
 public:
  explicit ListWorker(SearchRequest request)
      : ahead_(std::clamp<std::uint64_t>(kLizardsAhead / request.task.lizards, 2, kMostAhead)),
        lister_(std::make_shared<const lizards::Task>(std::move(request.task)),
                std::numeric_limits<std::uint64_t>::max(), request.options) {}

 private:
  /// The worker lists at most this many placements beyond the one that the user has asked for.
  static constexpr std::uint64_t kMostAhead = 1000;
  /// The placements that are listed ahead of need hold at most this many lizards in all, though two
  /// are always listed.
  static constexpr std::uint64_t kLizardsAhead = 20'000;

  bool has_enough() const {
    return lister_.status() != work::Status::Running ||
           lister_.listing().placements.size() > wanted_ + ahead_;
  }

  work::Status advance(Budget& budget) override {
    if (!has_enough()) lister_.advance(budget);
    return has_enough() ? work::Status::Solved : work::Status::Running;
  }

  bool waits_for_commands() const override { return true; }
  void receive(const std::uint64_t& wanted) override { wanted_ = wanted; }

  std::optional<Listed> report() override {
    const lizards::Listing& listing = lister_.listing();
    Listed listed{listing.placements.size(), listing.complete};
    listed.reason = listing.reason;
    if (listed.found > 0) {
      listed.index = std::min(wanted_, listed.found - 1);
      listed.placement = listing.placements[static_cast<std::size_t>(listed.index)];
    }
    return listed;
  }

  std::uint64_t ahead_;
  std::uint64_t wanted_ = 0;
  lizards::Lister lister_;
};

class CountWorker : public JobOf<CountJob> {
 public:
  explicit CountWorker(const SearchRequest& request)
      : counter_(request.task.nursery, request.task.lizards, request.options.memory_limit_bytes) {
    set_time_limit(request.time_limit_seconds);
  }

 private:
  work::Status advance(Budget& budget) override { return counter_.advance(budget); }

  std::optional<std::string> report() override {
    if (!done()) return std::nullopt;
    const auto& answer = counter_.answer();
    return answer ? answer->str() : std::string();
  }

  lizards::Counter counter_;
};

}  // namespace

std::unique_ptr<Job> ListJob::make(Request request) {
  return std::make_unique<ListWorker>(std::move(request));
}

std::unique_ptr<Job> CountJob::make(const Request& request) {
  return std::make_unique<CountWorker>(request);
}

}  // namespace sightline::web::lizards_page
