#pragma once

#include <array>
#include <optional>
#include <string>

#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/race/sweep.hpp"

namespace sightline::web::lizards_page {

/// Race: runs BFS, DFS and annealing at once, on the document's nursery or on nurseries of growing
/// size. Its jobs never edit the document, so they may go on while another mode is on screen.
class Race : public ModeOf<Scene> {
 public:
  /// The time limit of each search in a race.
  static constexpr double kSeconds = 10;

  /// What the searches are run on: the document's nursery, or a sweep of sizes.
  enum class Course : std::uint8_t { ThisNursery, Sizes };

  /// One search in a race, and how it stands.
  struct Lane {
    Algorithm algorithm;
    JobSlot job;
    lizards::Outcome outcome{};
  };

  explicit Race(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  /// Drops the results that depend on something that has changed, and keeps the others.
  void document_changed() override;
  bool busy() const override;
  void stop() override;
  bool stays_alive() const override { return true; }

  Course course() const { return course_; }
  /// Switches between the document's nursery and the sweep of sizes. It stops whatever is running,
  /// and keeps the results of both.
  void set_course(Course course);
  void start();
  /// Whether the race or the sweep, whichever is chosen, has results or is getting them.
  bool started() const {
    return course_ == Course::Sizes ? sweep_.has_value() : raced_.has_value();
  }
  /// What to tell someone who has not yet started the race or the sweep.
  std::string advice() const;
  void save_csv() const;

  const std::array<Lane, 3>& lanes() const { return lanes_; }
  /// The search whose result is shown: the quickest to reach an answer, until the user chooses
  /// another. Null if there is neither.
  const Lane* shown() const { return chosen_ != nullptr ? chosen_ : winner(); }
  void show(const Lane& lane);

  /// The settings for the next sweep, which runs the searches on nurseries of growing size.
  Sweep::Plan plan;
  const Sweep& sweep() const { return *sweep_; }
  /// The settings that made the sweep's results, in words. They may not be those of `plan`.
  std::string sweep_label() const;
  /// Which of the sweep's sizes is on the board: the largest that has an answer, until another is
  /// chosen.
  std::size_t shown_size() const;
  void show_size(std::size_t size);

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
  /// The setup on which the race was started. Nothing if there is no race.
  std::optional<Setup> raced_;
  std::optional<Sweep> sweep_;
  std::optional<std::size_t> chosen_size_;
};

}  // namespace sightline::web::lizards_page
