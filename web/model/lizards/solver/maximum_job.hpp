#pragma once

#include <memory>

#include "core/lizards/optimise/team.hpp"
#include "web/model/lizards/solver/jobs.hpp"

namespace sightline::web::lizards_page {

struct MaximumRequest {
  SearchRequest search;
  /// Whether this worker leads the search, and is not a helper that takes branches from others.
  bool leads = true;
};

/// One worker's part in "How many fit?": a member of a `lizards::team::Team`.
struct MaximumJob : JobKind<MaximumRequest, lizards::team::Report, lizards::team::Command> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
