#pragma once

#include <vector>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/activity.hpp"

namespace sightline::web::nursery {

/// "How many fit?": the best placement and the upper bound, closing in on each other.
class Maximising : public Activity {
 public:
  struct Bounds {
    double seconds = 0;
    std::uint32_t best = 0;
    std::uint32_t upper = 0;
  };

  explicit Maximising(Context context);

  Finding finding() const override;
  void stage(Scene& scene) const override;
  bool busy() const override { return job_.running(); }
  void stop() override { job_.cancel(); }

  const lizards::Maximum& best() const { return best_; }
  const std::vector<Bounds>& progress() const { return progress_; }

 private:
  Context context_;
  lizards::Maximum best_;
  std::vector<Bounds> progress_;
  std::string failure_ = "the search was cancelled";
  JobSlot job_;
};

}  // namespace sightline::web::nursery
