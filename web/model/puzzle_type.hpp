#pragma once

// All that the rest of the page knows of a puzzle. A puzzle is a struct with two static functions:
//
//     static PuzzleType type();
//     static std::unique_ptr<Job> make_job(std::string_view name, std::string_view request);
//
// The two functions are separate so that the page links no solver that it does not run, and a
// worker no editor. To be drawn, a puzzle also needs a `make_tab` in web/ui: see ui/app/tab.hpp.

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "web/model/document/editor.hpp"
#include "web/model/document/files.hpp"
#include "web/model/game/game.hpp"
#include "web/model/print/printing.hpp"
#include "web/model/program/source.hpp"

namespace sightline::web {

struct PuzzleType {
  using Context = Editor::Context;

  std::string_view id;    ///< Names the puzzle in links and in storage, so it must never change.
  std::string_view noun;  ///< The word for one of the puzzle's documents, as in "New nursery".
  const game::GameKind* game;

  /// The first level, which teaches the rules.
  Draft (*tutorial)(const Context& context);
  /// The document that a first visit finds open. It enters the Library only if it is changed.
  Draft (*example)(const Context& context);
  /// The document that the Library's New button makes.
  Draft (*blank)(const Context& context);

  // These make a document from the bytes of a saved record, of a link, or of the work that
  // Sightline's first release saved. Each gives nothing if the bytes are damaged.
  std::unique_ptr<Editor> (*from_content)(const Context& context, std::string_view content,
                                          int version);
  std::optional<Draft> (*from_link)(const Context& context, const Link& link);
  std::optional<Draft> (*from_first_release)(const Context& context, std::string_view state);

  /// How much a file that the user opens looks like one of this puzzle's.
  Likeness (*recognise)(const File& file);
  /// Opens files that came together, while the user was in the place `from`. Returns the documents
  /// that they become or join, of which the first is to be shown. `open` is this puzzle's open
  /// document that is no game. A file that is refused changes nothing.
  std::vector<Draft> (*open_files)(std::span<const File> files, Editor& open, Place from,
                                   OpenReport& report);

  /// The document in which a student's program is tried at this puzzle, whose `start` runs it.
  Draft (*open_program)(Source source, Editor& open);

  Printable (*printable)(Editor& editor);
  /// A link that opens the puzzle to be played. It has the player's marks only if they are asked
  /// for.
  Link (*link_to_play)(Editor& editor, bool with_marks);
  /// Follows a link that holds no document, such as one to a lesson, and returns false if
  /// `fragment` is no such link. Null for a puzzle that has no such links.
  bool (*go_to)(Editor& on_screen, std::string_view fragment) = nullptr;
};

}  // namespace sightline::web
