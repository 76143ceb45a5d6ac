#pragma once

#include <array>
#include <cstdint>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/editor.hpp"
#include "web/model/nursery/moment.hpp"

namespace sightline::web::nursery {

/// Steps a second. The last is flat out.
inline constexpr std::array<std::uint64_t, 9> kSpeeds{1,   2,     4,       10,       30,
                                                      100, 1'000, 100'000, kLastStep};

/// The remote control for a Playback in a worker.
class Watch : public ModeOf<Scene> {
 public:
  explicit Watch(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;

  const Moment& moment() const { return moment_; }
  /// The step that is shown, or is on its way.
  std::uint64_t position() const { return sought_ == kLastStep ? moment_.trace.step : sought_; }
  bool at_end() const { return moment_.end_known && position() >= moment_.furthest; }
  bool playing() const { return playing_; }

  /// From the start, if it is at the end.
  void play();
  void pause();
  /// Pauses there.
  void go_to(std::uint64_t step);
  void step_by(int steps);
  /// Lets time pass at `speed`, one of kSpeeds.
  void tick(double seconds, std::uint64_t speed);

 private:
  void start();
  void seek(std::uint64_t step);
  void hear(Moment moment);

  NurseryEditor* editor_;
  Moment moment_;
  std::uint64_t sought_ = 0;
  bool playing_ = false;
  double steps_due_ = 0;
  JobSlot job_;
};

}  // namespace sightline::web::nursery
