#pragma once

// The nursery's questions for a worker, and their answers.

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/lizards/hint.hpp"
#include "web/model/job.hpp"
#include "web/model/nursery/core_fields.hpp"

namespace sightline::web::nursery {

inline constexpr std::string_view kSolveJob = "nursery solve";      ///< Reports an Outcome.
inline constexpr std::string_view kDecideJob = "nursery decide";    ///< The same, by any means.
inline constexpr std::string_view kSweepJob = "nursery sweep";      ///< See sweep.hpp.
inline constexpr std::string_view kHintJob = "nursery hint";        ///< Reports a Hint.
inline constexpr std::string_view kProofJob = "nursery proof";      ///< Reports a Proof.
inline constexpr std::string_view kExplainJob = "nursery explain";  ///< Reports an Explanation.
inline constexpr std::string_view kMaximumJob = "nursery maximum";  ///< See maximum_job.hpp.
inline constexpr std::string_view kWatchJob = "nursery watch";  ///< Hears Seeks, reports Moments.

/// What all but the hint are asked.
struct SearchRequest {
  lizards::Task task;
  lizards::SearchOptions options;
  double time_limit_seconds = 0;
};

void fields(auto& archive, SearchRequest& request) {
  archive(request.task, request.options, request.time_limit_seconds);
}

struct HintRequest {
  SearchRequest search;
  std::vector<Square> placed{};
  bool gentle = false;  ///< Whether it matters how few of them must be taken back.
};

void fields(auto& archive, HintRequest& request) {
  archive(request.search, request.placed, request.gentle);
}

/// One or the other, once the job is done.
struct Proof {
  std::string text{};
  std::string refusal{};
};

void fields(auto& archive, Proof& proof) {
  archive(proof.text, proof.refusal);
}

/// Null unless `kind` is one of the above.
std::unique_ptr<Job> make_nursery_job(std::string_view kind, std::string_view request);

}  // namespace sightline::web::nursery
