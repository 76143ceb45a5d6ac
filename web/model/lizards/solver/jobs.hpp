#pragma once

// The jobs that look for a placement.

#include <memory>
#include <vector>

#include "core/lizards/puzzle/search_hint.hpp"
#include "core/lizards/search/outcome.hpp"
#include "web/model/jobs/job.hpp"

namespace sightline::web::lizards_page {

/// The request that starts most of the nursery's jobs in a worker.
struct SearchRequest {
  lizards::Task task;
  lizards::SearchOptions options;
  double time_limit_seconds = 0;  ///< Some kinds of job have no time limit, and ignore it.
};

struct HintRequest {
  SearchRequest search;
  std::vector<Square> placed{};  ///< The player's lizards, which the placement should keep.
  /// Whether to look for a placement that keeps all but one of `placed`, if none keeps them all.
  bool gentle = false;
};

/// Runs the search that the task names.
struct SolveJob : JobKind<SearchRequest, lizards::Outcome> {
  static std::unique_ptr<Job> make(Request request);
};

/// Finds by any search whether the task has a placement, to judge an answer of FAIL.
struct DecideJob : JobKind<SearchRequest, lizards::Outcome> {
  static std::unique_ptr<Job> make(Request request);
};

/// Looks for a placement that keeps a player's lizards.
struct HintJob : JobKind<HintRequest, lizards::Hint> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
