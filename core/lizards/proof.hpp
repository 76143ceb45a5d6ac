#pragma once

// Writes why no more lizards fit, as text that `lizards-check` verifies. See docs/proofs.md.
//
// The search that reached a verdict keeps no record, and so loses no speed. The writer proves the
// bound afresh, which takes about as long as the prover did, and hands the text on as it goes.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/budget.hpp"
#include "core/base/run_control.hpp"
#include "core/lizards/search/interface/outcome.hpp"

namespace sightline::lizards {

/// Only `Written` leaves a proof. After the other ends, throw away what the sink was given.
enum class ProofStatus : std::uint8_t {
  Running,
  Written,
  TooLarge,
  OutOfMemory,
  Untrue,  ///< More lizards fit than was claimed.
  OutOfTime,
  Interrupted,
};

struct ProofLimits {
  std::uint64_t bytes = std::uint64_t{1024} << 20;  ///< Of the text.
  std::uint64_t memory_bytes = SearchOptions{}.memory_limit_bytes;
};

/// Takes the next piece of the text.
using ProofSink = std::function<void(std::string_view)>;

class ProofWriter {
 public:
  /// For a task that is impossible, whichever search found it so. The bound is below its p, unless
  /// the given lizards outnumber p: no upper bound shows that, so the proof also counts them.
  ProofWriter(Task impossible, ProofSink sink, ProofLimits limits = {});
  /// For the upper bound of a maximum, closed or not.
  ProofWriter(Nursery nursery, const Maximum& maximum, ProofSink sink, ProofLimits limits = {});
  ProofWriter(ProofWriter&& other) noexcept;
  ProofWriter& operator=(ProofWriter&& other) noexcept;
  ~ProofWriter();

  /// Where this pauses makes no difference to the text.
  ProofStatus advance(Budget& budget);
  /// Advances on this thread to the end, or until `control` says to stop.
  ProofStatus run(const RunControl& control);

  /// Once written: the number that the checker prints.
  std::uint32_t bound() const;
  /// Once ended: how, in one sentence without the full stop.
  std::string reason() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sightline::lizards
