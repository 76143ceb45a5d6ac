#pragma once

// What the workspace needs to know of a puzzle. Another puzzle is one more of these in the list.

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "web/model/play/editor.hpp"
#include "web/model/play/files.hpp"

namespace sightline::web {

struct Printable;

struct PuzzleType {
  using Context = Editor::Context;

  std::string_view id;    ///< Names it in links and in storage, so it must never change.
  std::string_view noun;  ///< For one of its documents.

  /// What a first visit shows.
  Draft (*starter)(const Context& context);
  /// What it finds in the Library.
  Draft (*example)(const Context& context);
  Draft (*blank)(const Context& context);
  /// Each gives nothing for bytes that it cannot read.
  std::unique_ptr<Editor> (*from_content)(const Context& context, std::string_view content,
                                          int version);
  std::optional<Draft> (*from_link)(const Context& context, const Link& link);
  std::optional<Draft> (*from_first_release)(const Context& context, std::string_view state);

  Likeness (*recognise)(const File& file);
  /// Files that came together become new documents, of which the first is to be shown, or add to
  /// the one on screen. A file that is refused changes nothing.
  std::vector<Draft> (*open)(std::span<const File> files, Editor& on_screen, OpenReport& report);

  Printable (*printable)(const Editor& editor);
  /// A link that opens in Play, and gives nothing away but what is asked for.
  Link (*link_to_play)(const Editor& editor, bool with_marks);

  /// For a link that names a place in the page, and holds no document. False if it is not one.
  bool (*go_to)(Editor& on_screen, std::string_view fragment) = nullptr;
};

/// From left to right.
std::span<const PuzzleType> puzzle_types();

}  // namespace sightline::web
