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
  /// Pieces that are only pencilled in.
  std::vector<Square> pieces{};
  /// Crosses that are only pencilled in.
  std::vector<Square> crosses{};
  /// The cells that the step marks.
  std::vector<Square> framed{};
  /// The cells that its reason speaks of.
  std::vector<Square> evidence{};
  /// A run of cells that is highlighted.
  std::vector<Square> band{};
  /// The cell on which the argument has made a supposition.
  std::optional<Square> supposed{};
  /// Whether the step shows the supposition to be false.
  bool contradiction = false;
};

struct Hint {
  std::vector<HintStep> steps;  ///< At least one. The last is the move to make, if there is any.
  /// A sentence that all the steps take for granted.
  std::string premise{};

  const HintStep& move() const { return steps.back(); }
  /// What is drawn at one step: its own cells, and the marks of the steps up to it.
  Sketch sketch(std::size_t step) const;
};

}  // namespace sightline::web::game
