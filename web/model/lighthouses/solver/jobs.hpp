#pragma once

// The jobs that the lighthouse puzzle runs in a Web Worker.

#include <memory>
#include <optional>
#include <vector>

#include "core/lighthouses/contest/advice.hpp"
#include "core/lighthouses/puzzle/generator.hpp"
#include "core/lighthouses/solver/solver.hpp"
#include "web/model/game/hint.hpp"
#include "web/model/jobs/job.hpp"
#include "web/model/lighthouses/document/fields.hpp"

namespace sightline::web::lighthouses_page {

/// The time limit for counting a puzzle's solutions.
inline constexpr int kAnalysisSeconds = 30;

/// What is known of a puzzle's solutions.
struct Analysis {
  lighthouses::Status status = lighthouses::Status::Unknown;
  /// The ships of each solution that was found, up to two.
  std::vector<std::vector<Square>> found;
  /// The difficulty of a puzzle with one solution. Nothing if it is beyond `Difficulty::Hard`.
  std::optional<Difficulty> difficulty;
  /// For a puzzle with no solution: other rules under which it has some, the best first.
  std::vector<lighthouses::Advice> advice;
};

/// Finds whether a puzzle has no solution, one or several.
struct AnalyseJob : JobKind<lighthouses::Puzzle, Analysis> {
  static std::unique_ptr<Job> make(Request request);
};

/// Makes a puzzle with one solution.
struct GenerateJob : JobKind<lighthouses::Request, lighthouses::Generated> {
  static std::unique_ptr<Job> make(Request request);
};

/// Finds a player's next move, and the reason for it.
struct HintJob : JobKind<Position, game::Hint> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lighthouses_page
