#pragma once

#include <cstdint>
#include <string>

#include "core/lizards/search/solver.hpp"
#include "web/model/lizards/learn/facts.hpp"
#include "web/model/lizards/learn/lesson.hpp"

namespace sightline::web::lizards_page {

/// A real search, run as a lesson says, and the facts that its events give. It is stopped after a
/// fixed amount of work, since on some nurseries it would never end.
class ObservedRun : private lizards::Observer {
 public:
  /// The search is stopped after this many events.
  static constexpr std::uint64_t kMostSteps = 100'000;
  /// The search is stopped after this much work, in the units of `Budget`.
  static constexpr std::int64_t kMostWork = 20'000'000;

  ObservedRun(lizards::Task task, const lizards::SearchOptions& options);

  void run(const Lesson::Run& order);
  /// How many steps the search has taken, as Watch mode counts them: one for each event, and one
  /// for the end.
  std::uint64_t step() const { return events_ + (ended_ ? 1 : 0); }
  /// The cell of the last lizard that was placed, taken back or offered a move.
  Square cell() const { return cell_; }
  /// Adds the search's present facts to `facts`, each with `prefix` before its name.
  void tell(Facts& facts, const std::string& prefix) const;

 private:
  void on(const lizards::Event& event) override;
  std::string ending() const;

  bool anneals_;
  lizards::Schedule schedule_;
  lizards::Solver solver_;
  Budget budget_{0};
  std::int64_t work_left_ = kMostWork;
  Lesson::Run order_;
  bool reached_ = true;
  bool ended_ = false;

  std::uint64_t events_ = 0;
  std::uint64_t lifts_ = 0;
  std::uint64_t dead_ends_ = 0;
  std::uint64_t worse_tried_ = 0;
  std::uint64_t worse_taken_ = 0;
  Square cell_;
  // The latest event of each kind that the search has sent.
  lizards::Placed placed_;
  lizards::DeadEnd dead_end_;
  lizards::Expanded expanded_;
  lizards::LevelBuilt level_;
  lizards::MoveTried move_;
};

}  // namespace sightline::web::lizards_page
