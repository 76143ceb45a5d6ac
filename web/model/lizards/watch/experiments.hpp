#pragma once

// Whole runs of a textbook search, made in a worker beside the one being watched: DFS with every
// choice of switches, and SA with each schedule that is being compared.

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
  std::vector<lizards::SearchOptions> options;  ///< One for each run.
};

/// How one whole run went.
struct Run {
  /// SA's mean cost over the moves since the last point. The points are evenly spaced on a
  /// logarithmic scale of moves.
  struct Point {
    std::uint64_t moves = 0;
    double cost = 0;
  };

  /// Unknown if the run reached its limit of work.
  lizards::Status status = lizards::Status::Running;
  std::uint64_t nodes = 0;
  std::vector<Point> curve;
};

/// One of the switches of textbook DFS, with its words.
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

/// The settings of the run being watched, and then of those that the user has kept.
std::vector<AnnealingTrial> trials_of(const Setup& setup);
/// The runs to make: for textbook DFS, every choice of switches, and for textbook SA, each of
/// `trials_of`. There are none for the other searches.
Experiments experiments_on(const Setup& setup);

/// What one switch saves, with the others as they are in `pruning`.
std::string saving_of(const PruningSwitch& which, lizards::Pruning pruning,
                      const std::vector<Run>& runs);
/// "T 1, 1 %, seed 1: solved in 953 moves"
std::string summary_of(const AnnealingTrial& trial, const Run& run);

/// Makes the runs one after another, and reports them together at the end.
struct ExperimentsJob : JobKind<Experiments, std::vector<Run>> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
