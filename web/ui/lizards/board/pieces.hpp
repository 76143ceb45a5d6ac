#pragma once

#include <array>

#include "web/ui/toolkit/pen.hpp"

namespace sightline::web::lizards_page {

struct NurseryColours {
  explicit NurseryColours(const Palette& colours);

  /// The colours of ground, lizards and trees in a thumbnail.
  std::array<ImU32, 3> dots() const { return {dark_ground, lizard, leaves}; }

  ImU32 light_ground;
  ImU32 dark_ground;
  ImU32 leaves;
  ImU32 lit_leaves;
  ImU32 trunk;
  ImU32 lizard;
  ImU32 lizard_marks;
  ImU32 tongue;
};

// A tree or a lizard is drawn with fewer parts when it is small.
void draw_tree(const Pen& pen, const NurseryColours& colours);
void draw_lizard(const Pen& pen, ImU32 skin, ImU32 marks);

}  // namespace sightline::web::lizards_page
