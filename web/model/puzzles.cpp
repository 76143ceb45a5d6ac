#include "web/model/puzzles.hpp"

#include <array>

namespace sightline::web {

std::span<const PuzzleType> puzzle_types() {
  static const auto kTypes =
      std::apply([](auto... puzzles) { return std::array{puzzles.type()...}; }, Puzzles());
  return kTypes;
}

std::unique_ptr<Job> make_job(std::string_view name, std::string_view request) {
  const auto makers =
      std::apply([](auto... puzzles) { return std::array{puzzles.make_job...}; }, Puzzles());
  for (const auto make : makers) {
    if (auto job = make(name, request)) return job;
  }
  return nullptr;
}

}  // namespace sightline::web
