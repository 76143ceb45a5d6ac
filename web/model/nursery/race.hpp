#pragma once

#include <array>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/editor.hpp"

namespace sightline::web::nursery {

/// The three searches on one nursery, each in a worker of its own.
class Race : public ModeOf<Scene> {
 public:
  static constexpr double kSeconds = 10;

  struct Lane {
    Algorithm algorithm;
    JobSlot job;
    lizards::Outcome outcome{};
  };

  explicit Race(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override;
  void stop() override;

  void start();
  bool started() const { return started_; }
  const std::array<Lane, 3>& lanes() const { return lanes_; }
  /// The lane whose result is on the board: the quickest to settle it, until another is chosen.
  const Lane* shown() const { return chosen_ != nullptr ? chosen_ : winner(); }
  void show(const Lane& lane);

 private:
  const Lane* winner() const;
  Card card() const;

  NurseryEditor* editor_;
  std::array<Lane, 3> lanes_;
  const Lane* chosen_ = nullptr;
  bool started_ = false;
};

}  // namespace sightline::web::nursery
