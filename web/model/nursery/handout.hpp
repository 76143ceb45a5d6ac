#pragma once

// The puzzle outside the page: on paper, and in a frame of another site.

#include <string_view>

#include "web/model/play/editor.hpp"
#include "web/model/print/printing.hpp"

namespace sightline::web::nursery {

inline constexpr std::string_view kPrintJob = "nursery print";

Printable printable_of(const Editor& editor);
/// The worker's side.
PrintedPuzzle printed(const PrintRequest& request);

Link link_to_play(const Editor& editor, bool with_marks);

}  // namespace sightline::web::nursery
