#pragma once

// The puzzle outside the page: on paper, and in a frame of another site.

#include <memory>

#include "web/model/document/editor.hpp"
#include "web/model/print/printing.hpp"

namespace sightline::web::lighthouses_page {

struct PrintJob : JobKind<PrintRequest, PrintedPuzzle> {
  static std::unique_ptr<Job> make(Request request);
};

// These are the functions `printable` and `link_to_play` of `PuzzleType`: see puzzle_type.hpp.
Printable printable_of(Editor& editor);
Link link_to_play(Editor& editor, bool with_marks);

}  // namespace sightline::web::lighthouses_page
