#pragma once

// The text of a proof, a step a line. This is the only place in the core that writes the format;
// docs/proofs.md says what each step means.

#include <cstdint>
#include <span>
#include <string>

#include "core/lizards/search/bounds/domination.hpp"
#include "core/lizards/search/bounds/subproblem.hpp"

namespace sightline::lizards {

class ProofSteps {
 public:
  const std::string& text() const { return text_; }
  void clear() { text_.clear(); }
  void append(const ProofSteps& later) { text_ += later.text_; }

  /// Only a proof with blossoms needs version 2.
  void header(int side, std::uint32_t bound, int version = 1);
  void given(std::uint32_t lizards);
  void clash(Square one, Square other);
  void dominate(std::span<const Domination> dominations);
  /// Takes one side of a branching first. The other follows the `end` of this one.
  void assume(Square cell, bool with_lizard);
  void part(const Subproblem& problem, int most);
  void end();

  /// The cliques and blossoms of `problem`, with their dual weights.
  void cover(const Subproblem& problem);
  /// Closes, by the last cover, the vertices that are open `before` and not `after`.
  void fix(const Subproblem& problem, const OpenVertices& before, const OpenVertices& after);

  /// A cover that is written a term at a time.
  void begin_cover(int unit);
  void segment(int direction, Square cell, int weight);
  void clique(std::span<const Square> cells, int weight);
  void end_cover();

 private:
  void add_cell(Square cell);
  void add_blossom(const Subproblem& problem, const Subproblem::Blossom& blossom);

  std::string text_;
};

}  // namespace sightline::lizards
