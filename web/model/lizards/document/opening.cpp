#include "web/model/lizards/document/opening.hpp"

#include <algorithm>
#include <utility>

#include "web/model/lizards/document/gallery.hpp"
#include "web/model/lizards/play/games.hpp"

namespace sightline::web::lizards_page {
namespace {

using Context = Editor::Context;

bool has_sound_given_lizards(const Setup& setup) {
  return std::ranges::is_sorted(setup.given) && std::ranges::all_of(setup.given, [&](Square cell) {
           const Nursery& holder = setup.board.contains(cell) ? setup.board : setup.uncropped;
           return holder.contains(cell) && holder[cell] == Cell::Lizard;
         });
}

/// Whether the lizards of any stored best placement stand on free cells.
bool has_sound_findings(const Document& document) {
  const Nursery& board = document.setup.board;
  const auto is_free = [&](Square cell) {
    return board.contains(cell) && board[cell] != Cell::Tree;
  };
  const std::optional<Most>& most = document.findings->most;
  return !most || std::ranges::all_of(most->placement, is_free);
}

/// Whether a stored game still has the puzzle that it was dealt. Releases before version 4 let it
/// be edited or given answers, and it was then an ordinary nursery.
bool is_as_dealt(const game::Game& game, const Document& document) {
  return game.deal.side == document.setup.side() && document.answers->list.empty() &&
         game.puzzle == document.setup.fingerprint();
}

std::optional<Draft> draft_of(const Context& context, std::string name,
                              std::optional<Shared> shared) {
  if (!shared || !has_sound_given_lizards(shared->setup)) return std::nullopt;
  if (shared->deal) return game_draft(context, std::move(shared->setup), *shared->deal);
  Document document{.setup = std::move(shared->setup), .preferences = {shared->shows_safe_cells}};
  document.preferences.lesson = std::move(shared->lesson);
  document.crosses = std::move(shared->crosses);
  if (!std::ranges::is_sorted(document.crosses)) return std::nullopt;
  return NurseryEditor::draft(context, std::move(name), std::move(document), shared->mode);
}

}  // namespace

Draft example_document(const Context& context) {
  Draft draft = gallery().front().draft(context, DrawMode);
  draft.id = "example nursery";
  return draft;
}

Draft blank_document(const Context& context) {
  return NurseryEditor::draft(context, "New nursery", {Setup::of({Algorithm::Dfs, {8, 8}, 8})},
                              DrawMode);
}

std::optional<Document> read_document(std::string_view content, int version) {
  auto document = decode<Document>(content, version);
  if (!document || !has_sound_given_lizards(document->setup)) return std::nullopt;
  if (!has_sound_findings(*document)) document->findings = Document{}.findings;
  std::optional<game::Game>& game = document->preferences.game;
  if (game && !is_as_dealt(*game, *document)) game.reset();
  // Before version 4, a search could put its answer on a game's board.
  if (game && !game->solved && document->setup.answered) game->hints = std::max(game->hints, 1U);
  return document;
}

std::unique_ptr<Editor> from_content(const Context& context, std::string_view content,
                                     int version) {
  auto document = read_document(content, version);
  return document ? std::make_unique<NurseryEditor>(context, std::move(*document)) : nullptr;
}

std::optional<Draft> from_link(const Context& context, const Link& link) {
  return draft_of(context, "Shared nursery", decode<Shared>(link.state, link.version));
}

std::optional<Draft> from_first_release(const Context& context, std::string_view state) {
  return draft_of(context, "My nursery", decode<Shared>(state, 1));
}

}  // namespace sightline::web::lizards_page
