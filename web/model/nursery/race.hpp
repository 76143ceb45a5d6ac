#pragma once

#include <array>
#include <optional>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/editor.hpp"
#include "web/model/nursery/sweep.hpp"

namespace sightline::web::nursery {

/// The three searches on the document's nursery, all at once, or on a sweep of sizes.
class Race : public ModeOf<Scene> {
 public:
  static constexpr double kSeconds = 10;

  enum class Course : std::uint8_t { ThisNursery, Sizes };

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

  Course course() const { return course_; }
  /// Stops whatever is running. The results of both courses are kept.
  void set_course(Course course);
  void start();
  /// Whether the course has results, or is getting them.
  bool started() const { return course_ == Course::Sizes ? sweep_.has_value() : started_; }
  void save_csv() const;

  const std::array<Lane, 3>& lanes() const { return lanes_; }
  /// The lane that the card is about: the quickest to settle it, until another is chosen.
  const Lane* shown() const { return chosen_ != nullptr ? chosen_ : winner(); }
  void show(const Lane& lane);

  /// For the next sweep.
  Sweep::Plan plan;
  const Sweep& sweep() const { return *sweep_; }
  /// The size that is on the board: the largest that is settled, until another is chosen.
  std::size_t shown_heat() const;
  void show_heat(std::size_t heat);

 private:
  void clear_lanes();
  const Lane* winner() const;
  Card race_card(const Scene& scene) const;
  Card sweep_card() const;
  std::string winning_title() const;
  std::string csv_name() const { return course_ == Course::Sizes ? "sweep.csv" : "race.csv"; }

  NurseryEditor* editor_;
  Course course_ = Course::ThisNursery;
  std::array<Lane, 3> lanes_;
  const Lane* chosen_ = nullptr;
  bool started_ = false;
  std::optional<Sweep> sweep_;
  std::optional<std::size_t> chosen_heat_;
};

}  // namespace sightline::web::nursery
