#pragma once

// Whole runs of a textbook search, made in a worker beside the one being watched: DFS with every
// combination of pruning switches, and annealing with each schedule that is being compared.

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/lizards/search/search.hpp"
#include "web/model/jobs/job.hpp"
#include "web/model/lizards/document/setup.hpp"

namespace sightline::web::lizards_page {

struct Experiments {
  lizards::Task task;
  std::vector<lizards::SearchOptions> options;  ///< The search options of each run.
};

/// The result of running one textbook search to its end, or to its limit of work.
struct Run {
  /// A point of annealing's chart: the mean number of clashing pairs over the moves since the
  /// previous point. The points are evenly spaced on a logarithmic scale of moves.
  struct Point {
    std::uint64_t moves = 0;
    double cost = 0;
  };

  /// How the run ended. It is `Unknown` if the run reached its limit of work.
  lizards::Status status = lizards::Status::Running;
  std::uint64_t nodes = 0;
  std::vector<Point> curve;
};

/// One way of pruning that textbook DFS can turn on, with the label and the explanation that the
/// page shows.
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

/// The schedule and seed of the annealing run being watched, and then of each run that the user has
/// kept.
std::vector<AnnealingTrial> trials_of(const Setup& setup);
/// The runs to compare: for textbook DFS, one for each combination of pruning switches, and for
/// textbook annealing, one for each of `trials_of`. There are none for the other searches.
Experiments experiments_on(const Setup& setup);

/// A sentence on how many nodes of DFS the switch `which` saves, with the other switches as they
/// are in `pruning`.
std::string saving_of(const PruningSwitch& which, lizards::Pruning pruning,
                      const std::vector<Run>& runs);
/// An annealing run's label in the chart, such as "T 1, 1 %, seed 1: solved in 953 moves".
std::string summary_of(const AnnealingTrial& trial, const Run& run);

/// Makes the runs of `Experiments` one after another, and reports them together at the end.
struct ExperimentsJob : JobKind<Experiments, std::vector<Run>> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
