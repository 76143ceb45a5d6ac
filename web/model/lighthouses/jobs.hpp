#pragma once

// What the lighthouse tab asks of a worker.

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/lighthouses/advice.hpp"
#include "core/lighthouses/solver.hpp"
#include "web/model/job.hpp"
#include "web/model/lighthouses/fields.hpp"

namespace sightline::web::seas {

/// From a Puzzle to an Analysis.
inline constexpr std::string_view kAnalyseJob = "analyse-sea";
/// From a lighthouses::Request to lighthouses::Generated.
inline constexpr std::string_view kGenerateJob = "generate-sea";
/// From a Position to a play::Hint.
inline constexpr std::string_view kHintJob = "hint-sea";

inline constexpr int kAnalysisSeconds = 30;

struct Analysis {
  lighthouses::Status status = lighthouses::Status::Unknown;
  std::vector<std::vector<Square>> found;
  /// Of a puzzle with one solution, unless it is harder than hard.
  std::optional<lighthouses::Difficulty> difficulty;
  /// For a puzzle with none: other rules under which it has some, the best first.
  std::vector<lighthouses::Advice> advice;
};

void fields(auto& archive, Analysis& analysis) {
  archive(analysis.status, analysis.found, analysis.difficulty, analysis.advice);
}

/// Null for a kind that is not one of these.
std::unique_ptr<Job> make_sea_job(std::string_view kind, std::string_view request);

}  // namespace sightline::web::seas
