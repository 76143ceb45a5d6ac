#include "web/model/play/hint.hpp"

#include <span>

namespace sightline::web::play {

Sketch Hint::sketch(std::size_t step) const {
  using enum Step::Kind;
  const Step& shown = steps[step];
  Sketch drawn{.singled = shown.cells,
               .evidence = shown.evidence,
               .band = shown.band,
               .contradiction = shown.kind == Contradiction};
  for (const Step& earlier : std::span(steps).first(step + 1)) {
    // What was only supposed is rubbed out once it has led nowhere.
    const bool supposed = earlier.kind != Deduction && earlier.kind != Conclusion;
    if (earlier.mark == Mark::Open || (supposed && shown.kind == Conclusion)) continue;
    if (earlier.kind == Supposition && !earlier.cells.empty()) drawn.supposed = earlier.cells[0];
    auto& pencilled = earlier.mark == Mark::Piece ? drawn.pieces : drawn.crosses;
    pencilled.insert(pencilled.end(), earlier.cells.begin(), earlier.cells.end());
  }
  return drawn;
}

}  // namespace sightline::web::play
