#include "web/model/lighthouses/play/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/rules/judge.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/lighthouses/play/games.hpp"
#include "web/model/lighthouses/solver/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {
namespace {

/// Entries end up in one folder, so each is named after its player.
std::string file_name_for(std::string name) {
  std::ranges::replace_if(
      name,
      [](char letter) {
        return std::string_view(" /\\:*?\"<>|.").find(letter) != std::string::npos;
      },
      '-');
  return "entry-" + printable(name) + ".txt";
}

}  // namespace

Sea Play::answer() const {
  return with_ships(editor_->puzzle().sea, pieces());
}

Play::Play(SeaEditor& editor)
    : editor_(&editor),
      session_(editor, *this, kGameKind),
      hinter_(editor.host()),
      analyser_(editor) {
  update_progress();
}

void Play::document_changed() {
  hinter_.cancel();
  session_.drop_hint();
  update_progress();
}

std::vector<Advice> Play::advice() const {
  const Puzzle& puzzle = editor_->puzzle();
  if (progress_.solved) return {};
  const Puzzle counted{puzzle.sea, progress_.ships, puzzle.lit};
  if (editor_->preferences().assumed == Assumed::Nothing || progress_.ships == 0 ||
      verdict_of(counted, answer()) != lighthouses::Verdict::Correct) {
    return analyser_.analysis().advice;
  }
  return {{counted.ships, counted.lit,
           fmt::format("With {}, your board is a solution.", tally(progress_.ships, "ship"))}};
}

void Play::update_progress() {
  if (editor_->game() == nullptr) analyser_.follow();
  const Sea sea = answer();
  progress_ = {.ships = count_ships(sea),
               .contacts = static_cast<int>(contacts(sea).size()),
               .unlit = editor_->puzzle().lit ? static_cast<int>(unlit_ships(sea).size()) : 0,
               .solved = verdict_of(editor_->puzzle(), sea) == lighthouses::Verdict::Correct};
  for (const auto& [square, wanted, seen] : sightings(sea)) {
    ++progress_.lighthouses;
    progress_.met += seen == wanted ? 1 : 0;
    progress_.exceeded += seen > wanted ? 1 : 0;
  }
}

Scene Play::scene() const {
  const Sea sea = answer();
  Scene scene(sea);
  scene.show_sightings(sea, false);
  scene.show_contacts(sea);
  if (progress_.solved) return scene;
  for (const Square square : editor_->document().marks.find_all(kWater)) {
    scene.board[square].water_mark = true;
  }
  const game::Sketch drawn = session_.sketch();
  // A hint assumes that the cells next to a ship or a lighthouse are ruled out, so they are always
  // shaded while one is on show.
  if (editor_->preferences().shade_forbidden || session_.hint() != nullptr) {
    const bool concluded =
        session_.hint() == nullptr || session_.step() + 1 == session_.hint()->steps.size();
    for (const Square square : forbidden_squares(concluded ? sea : with_ships(sea, drawn.pieces))) {
      scene.board[square].shaded = true;
    }
  }
  if (editor_->puzzle().lit) {
    for (const Square square : unlit_squares(sea)) {
      DrawnCell& cell = scene.board[square];
      cell.fault |= cell.cell.is_ship();
      cell.shaded |= cell.cell.is_water() && editor_->preferences().shade_forbidden;
    }
  }
  scene.show_sketch(drawn);
  return scene;
}

Card Play::card() const {
  const std::optional<int> fleet = editor_->puzzle().ships;
  if (progress_.solved) {
    return {Tone::Good, "Solved",
            "Every lighthouse sees its number, and no ship touches anything."};
  }
  if (const std::vector<Advice> rules = advice(); !rules.empty()) {
    const bool unsolvable = analyser_.analysis().status == lighthouses::Status::None;
    return {Tone::Warning, "What are the rules?",
            (unsolvable ? "With these, the puzzle has no solution.\n" : "") + in_words(rules)};
  }
  if (progress_.contacts > 0) {
    return {Tone::Bad, "Too close",
            "A ship may not touch another ship or a lighthouse, not even at a corner."};
  }
  if (progress_.unlit > 0) {
    return {Tone::Bad, "In the dark", "Every ship must share a row or column with a lighthouse."};
  }
  if (progress_.exceeded > 0) {
    return {Tone::Bad, "Too many in sight",
            "A lighthouse sees more ships in its row and column than its number says."};
  }
  if (fleet && progress_.ships > *fleet) {
    return {Tone::Bad, tally(progress_.ships - *fleet, "ship") + " too many",
            task_of(editor_->puzzle()) + " in all."};
  }
  if (fleet == progress_.ships) {
    return {Tone::Warning, "Not yet", "Every ship is placed, but a lighthouse sees too few."};
  }
  return {Tone::Neutral,
          fleet && progress_.ships > 0 ? tally(*fleet - progress_.ships, "ship") + " left"
                                       : task_of(editor_->puzzle()),
          fmt::format("Each lighthouse must see its number of ships along its row and column. "
                      "Ships touch neither each other nor a lighthouse{}.",
                      editor_->puzzle().lit ? ", and each must be seen by one" : "")};
}

void Play::describe(const Scene& /*scene*/, View& view) const {
  const Card standing = session_.card_or(card());
  const bool hinting = session_.hint() != nullptr && !busy() && !session_.clock().paused();
  view.card = hinting ? session_.hint_card() : standing;
  view.summary =
      fmt::format("{}\n{} placed; {} of {} met.{}", standing.text(), tally(progress_.ships, "ship"),
                  progress_.met, tally(progress_.lighthouses, "lighthouse"),
                  hinting ? '\n' + view.card.title + ": " + view.card.detail : "");
  if (hinter_.running() || busy()) view.summary = kSearching;
  if (session_.game() != nullptr) return;
  Download entry{"Your entry", std::string(name_problem())};
  if (entry.detail.empty()) {
    entry.detail = "The ships on the board, under your name";
    entry.save = [this] { download_entry(); };
  }
  view.downloads.push_back(std::move(entry));
}

std::optional<CellMark> Play::mark_at(Square cell) const {
  const Sea& sea = editor_->puzzle().sea;
  if (!sea.contains(cell) || sea[cell].is_lighthouse()) return std::nullopt;
  return editor_->document().marks[cell];
}

void Play::put(std::span<const Square> cells, CellMark mark, UndoStep step) {
  const auto edit = [&](Document& document) {
    for (const Square cell : cells) document.marks[cell] = mark;
  };
  editor_->change(edit, step);
}

std::vector<Square> Play::pieces() const {
  return editor_->document().marks.find_all(kShip);
}

Draft Play::copy(std::string name) const {
  Document contest = editor_->new_contest(editor_->puzzle());
  contest.marks = editor_->document().marks;
  return SeaEditor::draft(editor_->context(), std::move(name), std::move(contest), SetMode);
}

void Play::clear() {
  Document marked = editor_->document();
  if (std::ranges::count(marked.marks.cells(), CellMark::Open) ==
      std::ssize(marked.marks.cells())) {
    return;
  }
  marked.entries = shared({});
  editor_->context().keep_removed(SeaEditor(editor_->context(), std::move(marked)), "Your marks");
  editor_->change(
      [](Document& document) { std::ranges::fill(document.marks.cells(), CellMark::Open); });
}

void Play::keep(const game::Game& game) {
  editor_->edit_preferences([&](Preferences& changed) { changed.game = game; });
}

void Play::find_hint() {
  if (progress_.solved) {
    return editor_->host().notify(Tone::Neutral, "The board is already finished.");
  }
  hinter_.start<HintJob>(
      Position{editor_->puzzle(), editor_->document().marks},
      [this](game::Hint found) { session_.show(std::move(found)); },
      [this](std::string_view reason) { session_.show({{{.reason = as_sentence(reason)}}}); });
  editor_->scene_changed();
}

void Play::make(const game::Deal& deal) {
  if (deal.is_tutorial()) return editor_->context().open(tutorial(editor_->context()));
  session_.start_dealing<GenerateJob>(request_for(deal), [this, deal](lighthouses::Generated made) {
    if (!made.puzzle) return session_.refuse_deal(made.refusal);
    editor_->context().open(game_draft(editor_->context(), std::move(*made.puzzle), deal,
                                       editor_->preferences().shade_forbidden));
  });
}

std::string_view Play::name_problem() const {
  const std::string& name = editor_->preferences().player;
  if (CellReader(name).next().empty()) return "An entry needs a name.";
  if (!lighthouses::is_usable_name(name)) return "That name would be taken for a row of the grid.";
  return {};
}

std::string Play::entry_text() const {
  return write_entry(Entry{line_as_text(editor_->preferences().player), answer()});
}

void Play::copy_entry() const {
  editor_->host().copy(entry_text(), "Entry");
}

void Play::download_entry() const {
  editor_->host().download(file_name_for(line_as_text(editor_->preferences().player)),
                           entry_text());
}

}  // namespace sightline::web::lighthouses_page
