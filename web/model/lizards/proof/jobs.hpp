#pragma once

// The jobs that show why a task is impossible.

#include <memory>
#include <string>

#include "core/lizards/proof/explanation.hpp"
#include "web/model/lizards/solver/jobs.hpp"

namespace sightline::web::lizards_page {

/// The text of a proof file, or else why none was written.
struct WrittenProof {
  std::string text{};
  std::string refusal{};
};

/// Writes a proof of any length, for `lizards-check`. It reports only when it is done.
struct ProofJob : JobKind<SearchRequest, WrittenProof> {
  static std::unique_ptr<Job> make(Request request);
};

/// Looks for a proof that is short enough for a person to follow.
struct ExplainJob : JobKind<SearchRequest, lizards::Explanation> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
