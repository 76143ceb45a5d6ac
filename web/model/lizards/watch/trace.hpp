#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/lizards/search/events.hpp"

namespace sightline::web::lizards_page {

/// What is worth showing of a search's events so far, in bounded memory.
struct Trace {
  /// When the charts have this many samples, every other one is dropped.
  static constexpr std::size_t kMostSamples = 256;
  /// At most this many of the cells where DFS has failed are kept.
  static constexpr std::size_t kMostRetreats = 512;

  /// One point of the charts: the depth of DFS, or the score and temperature of annealing.
  struct Sample {
    std::uint64_t value = 0;
    double temperature = 0;
  };

  std::uint64_t step = 0;
  std::optional<lizards::Event> event;  ///< What happened in the latest step.
  /// Whether the search goes part by part, so that its events count the lizards of one part alone.
  bool is_by_parts = false;
  std::uint64_t dead_ends = 0;
  /// How many moves annealing has accepted that made its score worse.
  std::uint64_t worse_moves = 0;
  /// Where DFS has tried a lizard and taken it back, given the lizards that are still on its stack.
  std::vector<lizards::Lifted> retreats;
  Sample latest;
  /// The samples of steps 1, 1 + stride, 1 + 2 × stride and so on, for the charts.
  std::vector<Sample> samples;
  std::uint64_t stride = 1;

  void add(const lizards::Event& next);
};

}  // namespace sightline::web::lizards_page
