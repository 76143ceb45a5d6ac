#pragma once

// How links and stored bytes become contests. Files are in opening_files.hpp.
//
// `PuzzleType`, in puzzle_type.hpp, says what each function here does.

#include <memory>
#include <optional>
#include <string_view>

#include "web/model/lighthouses/document/editor.hpp"

namespace sightline::web::lighthouses_page {

Draft example_document(const Editor::Context& context);
Draft blank_document(const Editor::Context& context);

/// A saved contest of any version, as this release works with it. Nothing if it is damaged.
std::optional<Document> read_document(std::string_view content, int version);
std::unique_ptr<Editor> from_content(const Editor::Context& context, std::string_view content,
                                     int version);
std::optional<Draft> from_link(const Editor::Context& context, const Link& link);
std::optional<Draft> from_first_release(const Editor::Context& context, std::string_view state);

}  // namespace sightline::web::lighthouses_page
