#pragma once

// Whole runs of a textbook search, made in a worker beside the one being watched: DFS with every
// choice of switches, and SA with each schedule that is being compared.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/job.hpp"
#include "web/model/nursery/watch_settings.hpp"

namespace sightline::web::nursery {

inline constexpr std::string_view kExperimentsJob = "nursery experiments";  ///< Reports Runs.

struct Experiments {
  lizards::Task task;
  std::vector<lizards::SearchOptions> options;  ///< One for each run.
};

struct Run {
  /// SA's mean cost over the moves since the last point. They lie evenly on a log scale.
  struct Point {
    std::uint64_t moves = 0;
    double cost = 0;
  };

  /// Unknown if it was stopped, at the limit of work that each run has.
  lizards::Status status = lizards::Status::Running;
  std::uint64_t nodes = 0;
  std::vector<Point> curve;
};

struct PruningSwitch {
  bool lizards::Pruning::* on;
  std::string_view name;
  std::string_view meaning;
};

inline constexpr std::array<PruningSwitch, 3> kPruningSwitches{{
    {&lizards::Pruning::forward_checking, "Forward checking",
     "Turns back once too few row segments have a safe cell."},
    {&lizards::Pruning::fewest_choices_first, "Fewest choices first",
     "Takes the row segment with the fewest safe cells next."},
    {&lizards::Pruning::bound, "Bound",
     "Turns back once too few column or diagonal segments have a safe cell."},
}};

struct Setup;

/// The trial being watched, then those kept.
std::vector<Trial> trials_of(const Setup& setup);
/// For DFS, every choice of switches, and for SA, each trial. Otherwise there are none.
Experiments experiments_on(const Setup& setup);

/// What one switch saves, with the others as they are in `pruning`.
std::string saving_of(const PruningSwitch& which, lizards::Pruning pruning,
                      const std::vector<Run>& runs);
/// "T 1, 1 %, seed 1: solved in 953 moves"
std::string summary_of(const Trial& trial, const Run& run);

std::unique_ptr<Job> make_experiments_job(std::string_view request);

void fields(auto& archive, Experiments& experiments) {
  archive(experiments.task, experiments.options);
}

void fields(auto& archive, Run::Point& point) {
  archive(point.moves, point.cost);
}

void fields(auto& archive, Run& run) {
  archive(run.status, run.nodes, run.curve);
}

}  // namespace sightline::web::nursery
