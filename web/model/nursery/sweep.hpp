#pragma once

// The three searches on nurseries of one size after another, each asking for n lizards on n × n.

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/jobs.hpp"
#include "web/model/nursery/setup.hpp"

namespace sightline::web::nursery {

inline constexpr std::array kRacers{Algorithm::Bfs, Algorithm::Dfs, Algorithm::Annealing};

/// Whether a search has an answer, either way.
inline bool settled(const lizards::Outcome& outcome) {
  return outcome.status == lizards::Status::Solved || outcome.status == lizards::Status::Impossible;
}

/// One nursery, and what each of kRacers made of it.
struct Heat {
  Setup setup;
  std::array<std::optional<lizards::Outcome>, kRacers.size()> runs{};  ///< Empty if not started.
};

/// A row for each run that has ended.
std::string csv_of(std::span<const Heat> heats);

/// Its runs are limited by work and not by time, so the counts are the same on every machine.
class Sweep {
 public:
  static constexpr int kSmallest = 4;
  static constexpr int kLargest = 200;
  static constexpr std::uint64_t kMemoryOfRun = 64 * kMegabyte;
  /// A search that has given up on so many sizes in a row is tried on no larger one.
  static constexpr std::size_t kMostFailures = 3;

  struct Plan {
    int largest = 16;
    int tree_percent = 0;
    std::int64_t work = 200'000'000;  ///< For each run.
  };

  /// Takes Textbook and the seed from `settings`.
  Sweep(Host& host, const Setup& settings, Plan plan, std::function<void()> on_news);

  bool busy() const;
  void stop();
  bool cancelled() const { return cancelled_; }
  /// Smallest first.
  const std::vector<Heat>& heats() const { return heats_; }

 private:
  bool is_due(std::size_t heat, std::size_t racer) const;
  void start(JobSlot& worker, std::size_t heat, std::size_t racer);
  void fill_workers();

  std::int64_t work_;
  std::function<void()> on_news_;
  std::vector<Heat> heats_;
  std::deque<JobSlot> workers_;
  bool cancelled_ = false;
};

struct SweepRequest {
  SearchRequest search;
  std::int64_t work = 0;
};

void fields(auto& archive, SweepRequest& request) {
  archive(request.search, request.work);
}

/// One run, which reports an Outcome when it ends.
std::unique_ptr<Job> make_sweep_job(std::string_view request);

}  // namespace sightline::web::nursery
