#pragma once

#include "web/model/document/editor.hpp"

namespace sightline::web {

/// The dialog for what the editor asks before it publishes a puzzle, while it has a question.
void draw_publish_dialog(Editor& editor);

}  // namespace sightline::web
