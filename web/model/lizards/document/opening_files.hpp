#pragma once

// How input and output files become nurseries and their answers, in whatever order they come.
//
// An answer that comes with inputs goes to the one that it fits best. One that comes alone goes to
// the open nursery, or to one in the Library, if it fits that. Otherwise it waits in the open
// document, until an input is opened that takes it over.
//
// `PuzzleType`, in puzzle_type.hpp, says what each function here does.

#include <span>
#include <vector>

#include "web/model/document/editor.hpp"
#include "web/model/document/files.hpp"

namespace sightline::web::lizards_page {

Likeness recognise(const File& file);
std::vector<Draft> open_files(std::span<const File> files, Editor& open, Place from,
                              OpenReport& report);

}  // namespace sightline::web::lizards_page
