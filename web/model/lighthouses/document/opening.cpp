#include "web/model/lighthouses/document/opening.hpp"

#include <algorithm>
#include <utility>

#include "core/text/safe_text.hpp"
#include "web/model/lighthouses/document/entries.hpp"
#include "web/model/lighthouses/document/sample.hpp"
#include "web/model/lighthouses/play/games.hpp"

namespace sightline::web::lighthouses_page {
namespace {

using Context = Editor::Context;

/// A contest as Sightline's first release saved it in the browser.
struct Saved {
  Shared link;
  Document document;
};

void fields(auto& archive, Saved& saved) {
  archive(saved.link, saved.document.preferences, saved.document.sample, saved.document.entries);
  archive.check(saved.document.entries->size() <= kPageLimits.entries);
}

Document with_position(Document document, const Shared& link) {
  document.puzzle = link.position.puzzle;
  document.marks = link.position.marks;
  document.guest = link.contest;
  document.preferences.announcement = link.announcement;
  return document;
}

/// The id of the document that a contest link opens, so that a player who comes back by the link
/// finds their marks.
std::string id_of_contest(const Puzzle& puzzle) {
  return "contest " + fingerprint_of(puzzle);
}

/// Fills in what versions before 4 did not store.
void bring_up_to_date(Document& document) {
  const Puzzle& puzzle = document.puzzle;
  Preferences& preferences = document.preferences;
  // A game could be edited or given entries, and was then an ordinary contest.
  if (preferences.game &&
      (!document.entries->empty() || preferences.game->puzzle != fingerprint_of(puzzle))) {
    preferences.game.reset();
  }
  // Nothing says whether the puzzle was published, so any that could have been is kept safe.
  preferences.frozen =
      !document.entries->empty() || std::ranges::any_of(puzzle.sea.cells(), &Cell::is_lighthouse);
  preferences.next.rows = puzzle.sea.rows();
  preferences.next.columns = puzzle.sea.columns();
  preferences.next.rules = Rules::of(puzzle);
}

/// Makes the draft of a contest link open the contest that the Library already has on that puzzle:
/// the user's own, or else the one that the link opened before.
void lead_to_known_contest(Draft& draft, const Shared& link, const Library& library) {
  const Puzzle& puzzle = link.position.puzzle;
  draft.id = id_of_contest(puzzle);
  for (const StoredContest& own : contests_on(puzzle.sea, library)) {
    if (own.document.guest || !own.document.preferences.frozen || own.document.puzzle != puzzle) {
      continue;
    }
    draft.id = own.id;
    break;
  }
  draft.start = [announcement = link.announcement](Editor& opened) {
    auto& editor = dynamic_cast<SeaEditor&>(opened);
    if (!editor.document().guest) {
      return editor.host().notify(
          Tone::Neutral, "This link is to your own contest. Its players get no hints or solver.");
    }
    if (announcement == Announcement()) return;
    editor.edit_preferences([&](Preferences& changed) { changed.announcement = announcement; });
  };
}

}  // namespace

Draft example_document(const Context& context) {
  Draft draft = SeaEditor::draft(context, "Sample contest", sample_contest(), JudgeMode);
  draft.id = "example contest";
  return draft;
}

Draft blank_document(const Context& context) {
  const Puzzle puzzle{Sea(lighthouses::kUsualSide, lighthouses::kUsualSide)};
  return SeaEditor::draft(context, "New contest", {puzzle}, SetMode);
}

std::optional<Document> read_document(std::string_view content, int version) {
  auto document = decode<Document>(content, version);
  if (document && version < 4) bring_up_to_date(*document);
  return document;
}

std::unique_ptr<Editor> from_content(const Context& context, std::string_view content,
                                     int version) {
  auto document = read_document(content, version);
  return document ? std::make_unique<SeaEditor>(context, std::move(*document)) : nullptr;
}

std::optional<Draft> from_link(const Context& context, const Link& link) {
  const auto held = decode<Shared>(link.state, link.version);
  if (!held) return std::nullopt;
  const auto& [puzzle, marks] = held->position;
  if (held->deal) return game_draft(context, puzzle, *held->deal);
  const std::string title = printable(held->announcement.title);
  Draft draft = SeaEditor::draft(context, title.empty() ? "Shared contest" : title,
                                 with_position(Document(), *held),
                                 held->mode == SetMode ? SetMode : PlayMode);
  if (held->contest && marks == Marks(marks.rows(), marks.columns())) {
    lead_to_known_contest(draft, *held, *context.library);
  }
  return draft;
}

std::optional<Draft> from_first_release(const Context& context, std::string_view state) {
  auto saved = decode<Saved>(state, 1);
  if (!saved) return std::nullopt;
  const Shared& link = saved->link;
  Document document = with_position(std::move(saved->document), link);
  bring_up_to_date(document);
  Draft draft = SeaEditor::draft(context, link.contest ? "Shared contest" : "My contest",
                                 std::move(document), link.mode);
  if (link.contest) draft.id = id_of_contest(link.position.puzzle);
  return draft;
}

}  // namespace sightline::web::lighthouses_page
