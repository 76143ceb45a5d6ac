#pragma once

// Why a task is impossible, in the simplest argument that can be found. The search for one is
// limited by counted work and not by time, so the explanation depends on the nursery and the number
// of lizards alone. See docs/reference/proofs.md.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/run.hpp"
#include "core/base/work.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::lizards {

/// In a short proof a clique may count as a fraction of a lizard, with a denominator up to this.
inline constexpr int kLargestDenominator = 4;
/// On a nursery with a longer side than this, the prover is not asked for a long proof.
inline constexpr int kLargestSideForTheProver = 200;

struct Explanation {
  /// The kinds of argument, from the simplest.
  enum class Kind : std::uint8_t {
    Givens,  ///< The given lizards see each other, or are too many.
    Lines,   ///< Segments cover every open cell, and are fewer than the lizards to place.
    Groups,  ///< Cliques cover every open cell, and are fewer than the lizards to place.
    Cases,   ///< The proof splits into cases, and in each, too few cliques cover the open cells.
    /// Cliques with weights in halves, thirds or quarters cover every open cell, and the weights
    /// add up to less than the lizards to place.
    Fractions,
    Long,  ///< The prover's own proof, by branch and bound.
    None,  ///< No explanation: the lizards do fit, or a limit was reached.
  };

  Kind kind = Kind::None;
  std::string reason{};     ///< One sentence, without the full stop.
  std::uint64_t cases = 0;  ///< The number of cases in the proof, which are the leaves of its tree.
  /// The proof, for `lizards-check`. It has been checked already. It is empty if it was too long to
  /// keep.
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

  /// Ends as Solved with an explanation, as Impossible if there is a placement and so nothing to
  /// explain, and as Unknown if it gives up. Where it pauses makes no difference to the
  /// explanation.
  Status advance(Budget& budget);
  /// Advances on this thread to the end, or until `control` says to stop.
  const Explanation& run(const RunControl& control);

  const Explanation& explanation() const;

 private:
  class Stages;
  std::unique_ptr<Stages> stages_;
};

/// The explanation, if an `Explainer` finds it within a fraction of a millisecond.
std::optional<Explanation> explain_at_once(const Task& task);

}  // namespace sightline::lizards
