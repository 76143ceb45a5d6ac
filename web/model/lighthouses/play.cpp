#include "web/model/lighthouses/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/base/text_reader.hpp"
#include "core/lighthouses/format.hpp"
#include "core/lighthouses/judge.hpp"
#include "web/model/lighthouses/games.hpp"
#include "web/model/lighthouses/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::seas {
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
    : Playing(editor, kVariety), editor_(&editor), hinter_(editor.host()) {
  take_stock();
}

void Play::document_changed() {
  hinter_.cancel();
  drop_hint();
  take_stock();
}

void Play::take_stock() {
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
  for (const Square square : editor_->document().marks.find_all(Mark::Water)) {
    scene.board[square].water_mark = true;
  }
  const play::Sketch drawn = sketch();
  // A hint takes it for granted that no ship touches anything.
  if (editor_->preferences().shade_forbidden || hint() != nullptr) {
    const bool concluded = hint() == nullptr || step() + 1 == hint()->steps.size();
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
  const Card standing = card_over(card());
  const bool hinting = hint() != nullptr && !busy() && !clock().paused();
  view.card = hinting ? hint_card() : standing;
  view.summary =
      fmt::format("{}\n{} placed; {} of {} met.{}", standing.text(), tally(progress_.ships, "ship"),
                  progress_.met, tally(progress_.lighthouses, "lighthouse"),
                  hinting ? '\n' + view.card.title + ": " + view.card.detail : "");
  if (hinter_.running() || busy()) view.summary = kSearching;
  if (game() != nullptr) return;
  Download entry{"Your entry", std::string(name_problem())};
  if (entry.detail.empty()) {
    entry.detail = "The ships on the board, under your name";
    entry.save = [this] { download_entry(); };
  }
  view.downloads.push_back(std::move(entry));
}

std::optional<play::Mark> Play::mark_at(Square cell) const {
  const Sea& sea = editor_->puzzle().sea;
  if (!sea.contains(cell) || sea[cell].is_lighthouse()) return std::nullopt;
  return static_cast<play::Mark>(editor_->document().marks[cell]);
}

void Play::put(std::span<const Square> cells, play::Mark mark, bool new_step) {
  const auto edit = [&](Document& document) {
    for (const Square cell : cells) document.marks[cell] = static_cast<Mark>(mark);
  };
  new_step ? editor_->change(edit) : editor_->amend(edit);
}

std::vector<Square> Play::pieces() const {
  return editor_->document().marks.find_all(Mark::Ship);
}

void Play::start_again() {
  editor_->change(
      [](Document& document) { std::ranges::fill(document.marks.cells(), Mark::Open); });
}

void Play::keep(const play::Game& game) {
  Preferences preferences = editor_->preferences();
  preferences.game = game;
  editor_->prefer(std::move(preferences));
}

void Play::find_hint() {
  if (progress_.solved) {
    return editor_->host().notify(Tone::Neutral, "The board is already finished.");
  }
  hinter_.start<play::Hint>(
      kHintJob, Position{editor_->puzzle(), editor_->document().marks},
      [this](play::Hint found) { show(std::move(found)); },
      [this](std::string_view reason) { show({{{.reason = as_sentence(reason)}}}); });
  editor_->restage();
}

void Play::make(const play::Deal& deal) {
  if (deal.is_tutorial()) return open(tutorial(editor_->context()));
  dealer_.start<lighthouses::Generated>(
      kGenerateJob, request_for(deal),
      [this, deal](lighthouses::Generated made) {
        if (!made.puzzle) return refuse_deal(made.refusal);
        open(game_draft(editor_->context(), std::move(*made.puzzle), deal, editor_->preferences()));
      },
      [this](std::string_view reason) { refuse_deal(reason); });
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

}  // namespace sightline::web::seas
