#pragma once

// How files, links and stored bytes become nurseries.
//
// `PuzzleType`, in puzzle_type.hpp, says what each function here does.

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "web/model/document/editor.hpp"
#include "web/model/document/files.hpp"

namespace sightline::web::lizards_page {

Draft example_document(const Editor::Context& context);
Draft blank_document(const Editor::Context& context);

std::unique_ptr<Editor> from_content(const Editor::Context& context, std::string_view content,
                                     int version);
std::optional<Draft> from_link(const Editor::Context& context, const Link& link);
std::optional<Draft> from_first_release(const Editor::Context& context, std::string_view state);

Likeness recognise(const File& file);
std::vector<Draft> open_files(std::span<const File> files, Editor& on_screen, OpenReport& report);

}  // namespace sightline::web::lizards_page
