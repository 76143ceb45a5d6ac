#pragma once

#include <array>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/activity.hpp"

namespace sightline::web::nursery {

/// The three searches on one nursery, each in a worker of its own.
class Racing : public Activity {
 public:
  static constexpr double kSeconds = 10;

  struct Lane {
    Algorithm algorithm;
    JobSlot job;
    lizards::Outcome outcome{};
  };

  explicit Racing(Context context);

  Finding finding() const override;
  void stage(Scene& scene) const override;
  bool busy() const override;
  void stop() override;

  const std::array<Lane, 3>& lanes() const { return lanes_; }
  /// The lane whose result is on the board: the quickest to settle it, until another is chosen.
  const Lane* shown() const { return chosen_ != nullptr ? chosen_ : winner(); }
  void show(const Lane& lane);

 private:
  const Lane* winner() const;

  Context context_;
  std::array<Lane, 3> lanes_;
  const Lane* chosen_ = nullptr;
};

}  // namespace sightline::web::nursery
