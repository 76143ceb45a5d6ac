#pragma once

// Why a task is impossible, in the simplest argument that a counted search finds. It depends on the
// nursery and the number of lizards alone. See docs/proofs.md.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/budget.hpp"
#include "core/base/run_control.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/interface/search.hpp"

namespace sightline::lizards {

struct Explanation {
  /// From the simplest.
  enum class Kind : std::uint8_t {
    Givens,     ///< They see each other, or are too many.
    Lines,      ///< Whole segments cover the nursery.
    Groups,     ///< Whole cliques do.
    Cases,      ///< Whole cliques do in each case.
    Fractions,  ///< Halves, thirds or quarters of cliques do.
    Long,       ///< The prover's own proof.
    None,       ///< There is room after all, or a limit was reached.
  };

  Kind kind = Kind::None;
  std::string reason{};     ///< One sentence, without the full stop.
  std::uint64_t cases = 0;  ///< The leaves of the proof, each with one cover to read.
  /// For `lizards-check`, and already checked. Empty if a long one was too large to keep.
  std::string proof{};
};

std::string_view name_of(Explanation::Kind kind);

class Explainer {
 public:
  /// The task's algorithm is not used.
  explicit Explainer(Task task,
                     std::uint64_t memory_limit_bytes = SearchOptions{}.memory_limit_bytes);
  Explainer(Explainer&& other) noexcept;
  Explainer& operator=(Explainer&& other) noexcept;
  ~Explainer();

  /// True once it has finished. Where this pauses makes no difference to the explanation.
  bool advance(Budget& budget);
  /// Advances on this thread to the end, or until `control` says to stop.
  const Explanation& run(const RunControl& control);

  const Explanation& explanation() const;

 private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

/// What an `Explainer` gives, if that takes a fraction of a millisecond.
std::optional<Explanation> explain_at_once(const Task& task);

}  // namespace sightline::lizards
