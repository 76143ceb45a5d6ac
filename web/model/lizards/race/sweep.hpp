#pragma once

// A sweep runs BFS, DFS and annealing on nurseries of one size after another, each asking for n
// lizards on n × n.

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/setup.hpp"
#include "web/model/lizards/solver/jobs.hpp"

namespace sightline::web::lizards_page {

inline constexpr std::array kRacers{Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing};

/// Whether a search has found a placement, or proved that there is none.
inline bool settled(const lizards::Outcome& outcome) {
  return outcome.status == lizards::Status::Solved || outcome.status == lizards::Status::Impossible;
}

/// The options of a search in a race or a sweep. The Textbook switch is the one that Watch has, but
/// Watch's pruning switches and schedule do not apply.
lizards::SearchOptions race_options(const Setup& setup);

/// One nursery, and the outcome of each of `kRacers` on it.
struct SizeResults {
  Setup setup;
  /// The outcome of each search in `kRacers`, or nothing for one that has not started.
  std::array<std::optional<lizards::Outcome>, kRacers.size()> runs{};
};

/// The text of a CSV file, with a row for each run that has ended.
std::string csv_of(std::span<const SizeResults> sizes);

/// Runs the three searches on nurseries of growing size. Each run is limited by work and not by
/// time, so its counts are the same on every machine.
class Sweep {
 public:
  /// The side, in cells, of the first nursery of every sweep.
  static constexpr int kSmallest = 4;
  /// The largest side, in cells, that the user may choose for a sweep's last nursery.
  static constexpr int kLargest = 200;
  /// The memory limit of each run of a search, in bytes.
  static constexpr std::uint64_t kMemoryOfRun = 64 * kMegabyte;
  /// A search that has given up on this many sizes in a row is tried on no larger one.
  static constexpr std::size_t kMostFailures = 3;

  struct Plan {
    int largest = 16;
    int tree_percent = 0;
    /// The work that each run may do, in the units of `Budget`.
    std::int64_t work = 200'000'000;

    friend bool operator==(const Plan&, const Plan&) = default;
  };

  /// Starts the sweep at once. It takes `watch.textbook` and `seed` from `settings`, and calls
  /// `on_news` whenever a run ends.
  Sweep(Host& host, const Setup& settings, Plan plan, std::function<void()> on_news);

  const Plan& plan() const { return plan_; }
  bool busy() const;
  void stop();
  bool cancelled() const { return cancelled_; }
  /// The results for each size of nursery, smallest first.
  const std::vector<SizeResults>& sizes() const { return sizes_; }

 private:
  /// Whether the search `kRacers[racer]` may start now on the nursery `sizes_[size]`.
  bool is_due(std::size_t size, std::size_t racer) const;
  void start(JobSlot& worker, std::size_t size, std::size_t racer);
  void fill_workers();

  Plan plan_;
  std::function<void()> on_news_;
  std::vector<SizeResults> sizes_;
  std::deque<JobSlot> workers_;
  bool cancelled_ = false;
};

struct SweepRequest {
  SearchRequest search;
  std::int64_t work = 0;
};

/// Runs one search on one nursery of a sweep. It reports only when it ends.
struct SweepJob : JobKind<SweepRequest, lizards::Outcome> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
