#pragma once

// Writes why no more lizards fit, as text that `lizards-check` verifies. See
// docs/reference/proofs.md.
//
// The search that reached a verdict keeps no record, and so loses no speed. The writer runs the
// prover again and observes it, which takes about as long, and hands the text on as it goes.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/run.hpp"
#include "core/base/work.hpp"
#include "core/lizards/search/outcome.hpp"

namespace sightline::lizards {

struct ProofLimits {
  std::uint64_t bytes = std::uint64_t{1024} << 20;  ///< The most text that may be written.
  std::uint64_t memory_bytes = SearchOptions{}.memory_limit_bytes;
};

/// A function that is given the proof's text, one piece after another.
using ProofSink = std::function<void(std::string_view)>;

class ProofWriter {
 public:
  /// Prepares a proof that a task is impossible, whichever search found it so. The proof's bound is
  /// below the lizards asked for, unless the given lizards outnumber those: no upper bound shows
  /// that, so the proof then also counts the given ones.
  ProofWriter(Task impossible, ProofSink sink, ProofLimits limits = {});
  /// Prepares a proof of `maximum.upper_bound`, whether or not a placement has reached that bound.
  ProofWriter(Nursery nursery, const Maximum& maximum, ProofSink sink, ProofLimits limits = {});
  ProofWriter(ProofWriter&& other) noexcept;
  ProofWriter& operator=(ProofWriter&& other) noexcept;
  ~ProofWriter();

  /// Ends as Solved once the proof is whole, as Impossible if more lizards fit than was claimed,
  /// and as Unknown at a limit. Unless it is Solved, throw away what the sink was given. Where it
  /// pauses makes no difference to the text.
  Status advance(Budget& budget);
  /// Advances on this thread to the end, or until `control` stops it.
  Status run(const RunControl& control);

  /// Why the status is Unknown, if it is.
  work::Limit limit() const;
  /// Once the proof is written: the upper bound on the lizards that it proves, which
  /// `lizards-check` prints.
  std::uint32_t bound() const;
  /// Once `advance` has ended: how it ended, in a sentence without its full stop.
  std::string reason() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
