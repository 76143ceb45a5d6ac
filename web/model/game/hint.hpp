#pragma once

// A hint as the page shows it, for any puzzle.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/grid.hpp"
#include "core/base/hint.hpp"

namespace sightline::web::game {

/// What is drawn over the player's own marks, to point something out.
struct Sketch {
  /// The cells on which a hint draws a faint piece, which the player has not placed.
  std::vector<Square> pieces{};
  /// The cells on which a hint draws a cross that the player has not made.
  std::vector<Square> crosses{};
  /// The cells that get a frame, because the hint's step or the tutorial is about them.
  std::vector<Square> framed{};
  /// The cells that the hint's step gives as its evidence.
  std::vector<Square> evidence{};
  /// A run of cells that is highlighted.
  std::vector<Square> band{};
  /// The cell on which the hint has supposed a mark, to see where that leads.
  std::optional<Square> supposed{};
  /// Whether the hint's step reaches a contradiction, which shows that what it supposed is false.
  bool contradiction = false;
};

struct Hint {
  /// The hint's reasoning, in one step or more. The last step is the move to make, if there is any.
  std::vector<HintStep> steps;
  /// A sentence that states what all the hint's steps take for granted.
  std::string premise{};

  const HintStep& move() const { return steps.back(); }
  /// What is drawn at step number `step`: that step's cells, and the marks of all the steps so far.
  Sketch sketch(std::size_t step) const;
};

}  // namespace sightline::web::game
