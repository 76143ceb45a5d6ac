#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "web/model/nursery/core_fields.hpp"

namespace sightline::web::nursery {

/// What is worth showing of a search's events so far, in bounded memory.
struct Trace {
  static constexpr std::size_t kMostSamples = 256;
  static constexpr std::size_t kMostRetreats = 512;

  /// DFS's depth, or SA's score and temperature.
  struct Sample {
    std::uint64_t value = 0;
    double temperature = 0;
  };

  std::uint64_t step = 0;
  std::optional<lizards::Event> event;  ///< What happened in this step.
  std::uint64_t dead_ends = 0;
  std::uint64_t worse_moves = 0;  ///< Accepted ones.
  /// Where DFS has tried a lizard and taken it back, given the lizards that are still on its stack.
  std::vector<lizards::Lifted> retreats;
  Sample latest;
  std::vector<Sample> samples;  ///< Of steps 1, 1 + stride, 1 + 2 stride...
  std::uint64_t stride = 1;

  void add(const lizards::Event& next);
};

void fields(auto& archive, Trace::Sample& sample) {
  archive(sample.value, sample.temperature);
}

void fields(auto& archive, Trace& trace) {
  archive(trace.step, trace.event, trace.dead_ends, trace.worse_moves, trace.retreats, trace.latest,
          trace.samples, trace.stride);
}

}  // namespace sightline::web::nursery
