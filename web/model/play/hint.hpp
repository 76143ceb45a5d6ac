#pragma once

// Marks and hints, in words that fit every puzzle.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/grid.hpp"

namespace sightline::web::play {

/// A piece is a lizard or a ship, and a cross says that none goes there.
enum class Mark : std::uint8_t { Open, Piece, Cross };

struct Step {
  enum class Kind : std::uint8_t { Deduction, Supposition, Consequence, Contradiction, Conclusion };

  Kind kind = Kind::Conclusion;
  std::string reason;
  std::vector<Square> cells{};  ///< Those that it marks.
  Mark mark = Mark::Open;
  std::vector<Square> evidence{};  ///< What the reason speaks of.
  std::vector<Square> band{};      ///< A line of cells that needs a piece.
};

/// What is drawn over the player's own marks, to point something out.
struct Sketch {
  std::vector<Square> pieces{};  ///< Pencilled in, like the crosses.
  std::vector<Square> crosses{};
  std::vector<Square> singled{};  ///< The very cells that are being talked about.
  std::vector<Square> evidence{};
  std::vector<Square> band{};
  std::optional<Square> supposed{};
  bool contradiction = false;
};

struct Hint {
  std::vector<Step> steps;  ///< At least one. The last is the move to make, if there is any.
  std::string premise{};    ///< What all of them take for granted.

  const Step& move() const { return steps.back(); }
  /// The board as the argument has it at that step.
  Sketch sketch(std::size_t step) const;
};

void fields(auto& archive, Step& step) {
  archive(step.kind, step.reason, step.cells, step.mark, step.evidence, step.band);
}

void fields(auto& archive, Hint& hint) {
  archive(hint.steps, hint.premise);
  archive.check(!hint.steps.empty());
}

}  // namespace sightline::web::play
