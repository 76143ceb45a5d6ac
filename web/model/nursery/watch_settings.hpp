#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "web/model/nursery/core_fields.hpp"

namespace sightline::web::nursery {

/// A run of textbook annealing.
struct Trial {
  lizards::Schedule schedule;
  std::uint64_t seed = 1;

  friend bool operator==(const Trial&, const Trial&) = default;
};

/// What Watch sets for itself. Solving and Race take no notice of it.
struct WatchSettings {
  static constexpr std::size_t kMostKept = 4;

  bool textbook = true;
  lizards::Pruning pruning{};
  lizards::Schedule schedule{};
  std::vector<Trial> kept{};  ///< To compare with the one being watched.

  friend bool operator==(const WatchSettings&, const WatchSettings&) = default;
};

void fields(auto& archive, Trial& trial) {
  archive(trial.schedule, trial.seed);
}

void fields(auto& archive, WatchSettings& settings) {
  archive(settings.textbook, settings.pruning, settings.schedule, settings.kept);
  archive.check(settings.kept.size() <= WatchSettings::kMostKept);
}

}  // namespace sightline::web::nursery
