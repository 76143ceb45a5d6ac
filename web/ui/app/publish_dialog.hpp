#pragma once

#include "web/model/document/editor.hpp"

namespace sightline::web {

/// Draws the dialog "Publish this puzzle?" while the editor has a warning, such as that the puzzle
/// has no solution.
void draw_publish_dialog(Editor& editor);

}  // namespace sightline::web
