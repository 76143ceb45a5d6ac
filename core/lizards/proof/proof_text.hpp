#pragma once

// The text of a proof, a step on each line. This is the only place in the core that writes the
// format, and docs/reference/proofs.md says what each step means.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "core/lizards/optimise/proof_observer.hpp"

namespace sightline::lizards {

/// The letters that name a row, a column, a diagonal and an antidiagonal, in the order of
/// `kStepAlong`.
inline constexpr std::string_view kDirectionLetters = "rcda";

class ProofText final : public ProofObserver {
 public:
  const std::string& text() const { return text_; }
  void clear() { text_.clear(); }

  /// Writes the first lines, which claim that at most `bound` lizards fit. Only a proof with
  /// blossoms needs version 2.
  void header(int side, std::uint32_t bound, int version = 1);
  /// States that the nursery gives this many lizards.
  void given(std::uint32_t lizards);
  /// States that two given lizards see each other, which is a whole proof.
  void clash(Square one, Square other);

  void dominate(std::span<const Domination> dominations) override;
  void assume(Square cell, bool with_lizard) override;
  void part(const Subproblem& problem, int most) override;
  void cover(const Subproblem& problem) override;
  void fix(const Subproblem& problem, const OpenVertices& before,
           const OpenVertices& after) override;
  void end() override;

  // A cover can also be written a term at a time. Its weights are in parts of `unit`.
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
