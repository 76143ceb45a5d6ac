#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/lizards/optimise/team.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"

namespace sightline::web::lizards_page {

/// Says how many lizards fit, where the nursery asks for `wanted`. `on_board` says whether the best
/// placement is on screen.
Card card_of(const Most& most, std::uint32_t wanted, bool on_board);

/// "How many fit?": the best placement and the upper bound, closing in on each other. A search
/// that is not over at once goes on with a worker for each core.
class Maximising {
 public:
  /// The most lizards placed, and the upper bound, at one time.
  struct Bounds {
    double seconds = 0;
    std::uint32_t best = 0;
    std::uint32_t upper = 0;
  };

  explicit Maximising(NurseryEditor& editor);

  Card card() const;
  /// The best placement so far, and the upper bound.
  Most most() const;
  bool busy() const { return workers_.front().running(); }
  /// Stops the workers, and stores what they have found with the nursery.
  void stop();

  /// The most lizards placed and the upper bound, at each report from a worker, for the chart.
  const std::vector<Bounds>& progress() const { return progress_; }

 private:
  void start_worker();
  void on_report(std::size_t member, lizards::team::Report report);

  NurseryEditor* editor_;
  lizards::Task task_;
  std::vector<lizards::SearchOptions> options_;  ///< The search options of each worker.
  std::vector<Bounds> progress_;
  std::string failure_;
  lizards::team::Team team_;
  std::deque<JobSlot> workers_;
};

}  // namespace sightline::web::lizards_page
