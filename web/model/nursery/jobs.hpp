#pragma once

// The nursery's questions for a worker, and their answers.

#include <memory>
#include <optional>
#include <string_view>

#include "web/model/job.hpp"
#include "web/model/nursery/core_fields.hpp"

namespace sightline::web::nursery {

inline constexpr std::string_view kSolveJob = "nursery solve";      ///< Reports an Outcome.
inline constexpr std::string_view kHintJob = "nursery hint";        ///< Reports a Hint.
inline constexpr std::string_view kMaximumJob = "nursery maximum";  ///< Reports a Maximum.
inline constexpr std::string_view kWatchJob = "nursery watch";  ///< Hears steps, reports Moments.

/// What every one of them is asked.
struct SearchRequest {
  lizards::Task task;
  lizards::SearchOptions options;
  double time_limit_seconds = 0;
};

void fields(auto& archive, SearchRequest& request) {
  archive(request.task, request.options, request.time_limit_seconds);
}

/// With neither square, `outcome` says why there is no hint.
struct Hint {
  std::optional<Square> add;
  std::optional<Square> remove;
  lizards::Outcome outcome;
};

void fields(auto& archive, Hint& hint) {
  archive(hint.add, hint.remove, hint.outcome);
}

/// Null unless `kind` is one of the above.
std::unique_ptr<Job> make_nursery_job(std::string_view kind, std::string_view request);

}  // namespace sightline::web::nursery
