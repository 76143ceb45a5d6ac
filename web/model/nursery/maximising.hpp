#pragma once

#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/editor.hpp"

namespace sightline::web::nursery {

/// "How many fit?": the best placement and the upper bound, closing in on each other.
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
  bool busy() const { return job_.running(); }
  void stop() { job_.cancel(); }

  const std::vector<Bounds>& progress() const { return progress_; }

 private:
  lizards::Maximum best_;
  std::vector<Bounds> progress_;
  std::string failure_;
  JobSlot job_;
};

}  // namespace sightline::web::nursery
