#pragma once

// How files become contests, or join them. A puzzle or an entry goes to the contest that the
// Library has on the same lighthouses, so that entries for one puzzle meet in one contest.
//
// The exception is a whole solution.txt that lacks some of that contest's entries. The exam's
// exercises are about one file, so it gets a contest of its own, and Judge offers to join the two.
//
// `PuzzleType`, in puzzle_type.hpp, says what each function here does.

#include <span>
#include <vector>

#include "web/model/document/editor.hpp"
#include "web/model/document/files.hpp"

namespace sightline::web::lighthouses_page {

Likeness recognise(const File& file);
std::vector<Draft> open_files(std::span<const File> files, Editor& open, Place from,
                              OpenReport& report);

}  // namespace sightline::web::lighthouses_page
