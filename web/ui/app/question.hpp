#pragma once

#include "web/model/play/editor.hpp"

namespace sightline::web {

/// The dialog for what the editor asks before it publishes a puzzle, while it has a question.
void draw_question(const Editor& editor);

}  // namespace sightline::web
