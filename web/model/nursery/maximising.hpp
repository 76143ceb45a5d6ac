#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/lizards/search/team/team.hpp"
#include "web/model/job_slot.hpp"
#include "web/model/nursery/editor.hpp"

namespace sightline::web::nursery {

/// "How many fit?": the best placement and the upper bound, closing in on each other. A search
/// that is not over at once goes on with a worker for each core.
class Maximising {
 public:
  struct Bounds {
    double seconds = 0;
    std::uint32_t best = 0;
    std::uint32_t upper = 0;
  };

  explicit Maximising(NurseryEditor& editor);

  Card card() const;
  /// Shows the best placement, as the answer to a task that asks for that many.
  void stage(Scene& scene) const;
  bool busy() const { return workers_.front().running(); }
  void stop();

  const std::vector<Bounds>& progress() const { return progress_; }

 private:
  void start_worker();
  void hear(std::size_t member, lizards::team::Report report);

  NurseryEditor* editor_;
  lizards::Task task_;
  std::vector<lizards::SearchOptions> options_;  ///< For each worker.
  std::vector<Bounds> progress_;
  std::string failure_;
  lizards::team::Team team_;
  std::deque<JobSlot> workers_;
};

}  // namespace sightline::web::nursery
