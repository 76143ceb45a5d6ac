#include "web/model/game/hint.hpp"

#include <span>

namespace sightline::web::game {

Sketch Hint::sketch(std::size_t step) const {
  using enum HintStep::Kind;
  const HintStep& shown = steps[step];
  Sketch drawn{.framed = shown.squares,
               .evidence = shown.evidence,
               .band = shown.line,
               .contradiction = shown.kind == Contradiction};
  for (const HintStep& earlier : std::span(steps).first(step + 1)) {
    // Marks that rest on a supposition are rubbed out when the hint's conclusion is shown.
    const bool supposed = earlier.kind != Deduction && earlier.kind != Conclusion;
    if (earlier.mark == CellMark::Open || (supposed && shown.kind == Conclusion)) continue;
    if (earlier.kind == Supposition && !earlier.squares.empty())
      drawn.supposed = earlier.squares[0];
    auto& pencilled = earlier.mark == CellMark::Piece ? drawn.pieces : drawn.crosses;
    pencilled.insert(pencilled.end(), earlier.squares.begin(), earlier.squares.end());
  }
  return drawn;
}

}  // namespace sightline::web::game
