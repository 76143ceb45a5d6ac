#pragma once

#include <cstdint>
#include <functional>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/activity.hpp"
#include "web/model/nursery/jobs.hpp"

namespace sightline::web::nursery {

/// One search for a placement, or for a hint towards one.
class Solving : public Activity {
 public:
  /// All but the first keep the player's lizards.
  enum class Aim : std::uint8_t { Solve, Finish, Check, Hint };

  /// `adopt` puts a placement on the user's board, which only Solve and Finish do.
  Solving(Context context, Aim aim, std::function<void(Nursery)> adopt);

  Finding finding() const override;
  void stage(Scene& scene) const override;
  bool busy() const override { return job_.running(); }
  void stop() override;

  const lizards::Outcome& outcome() const { return result_.outcome; }

 private:
  void hear(Hint result);

  Context context_;
  Aim aim_;
  bool has_fixed_lizards_ = false;
  std::function<void(Nursery)> adopt_;
  Hint result_;
  JobSlot job_;
};

}  // namespace sightline::web::nursery
