#include "web/model/lighthouses/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/base/text_reader.hpp"
#include "core/lighthouses/format.hpp"
#include "core/lighthouses/judge.hpp"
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

Ghost ghost_of(Mark mark) {
  if (mark == Mark::Open) return Ghost::None;
  return mark == Mark::Ship ? Ghost::Ship : Ghost::WaterMark;
}

}  // namespace

Sea Play::answer() const {
  return with_ships(editor_->puzzle().sea, editor_->document().marks.find_all(Mark::Ship));
}

Play::Play(SeaEditor& editor) : editor_(&editor), hinter_(editor.host()) {
  take_stock();
}

void Play::document_changed() {
  hinter_.cancel();
  hint_.reset();
  take_stock();
}

void Play::take_stock() {
  const Sea sea = answer();
  progress_ = {.ships = count_ships(sea),
               .contacts = static_cast<int>(contacts(sea).size()),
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
  if (editor_->preferences().shade_forbidden) {
    for (const Square square : forbidden_squares(sea)) scene.board[square].shaded = true;
  }
  if (!hint_) return scene;
  for (const Square square : hint_->evidence) scene.board[square].lit = true;
  for (const Square square : hint_->squares) {
    scene.board[square].singled = true;
    scene.board[square].ghost = ghost_of(hint_->mark);
  }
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
          "Each lighthouse must see its number of ships along its row and column. Ships touch "
          "neither each other nor a lighthouse."};
}

void Play::describe(const Scene& /*scene*/, View& view) const {
  view.card = hint_ ? Card{Tone::Neutral, "Hint", hint_->reason} : card();
  view.summary =
      fmt::format("{}\n{} placed; {} of {} met.{}", card().text(), tally(progress_.ships, "ship"),
                  progress_.met, tally(progress_.lighthouses, "lighthouse"),
                  hint_ ? "\nHint: " + hint_->reason : "");
  if (thinking()) view.summary = kSearching;
  Download entry{"Your entry", std::string(name_problem())};
  if (entry.detail.empty()) {
    entry.detail = "The ships on the board, under your name";
    entry.save = [this] { download_entry(); };
  }
  view.downloads.push_back(std::move(entry));
}

void Play::press(Square square, Mark mark) {
  stroke_start_.reset();
  if (editor_->puzzle().sea[square].is_lighthouse()) return;
  if (editor_->document().marks[square] == Mark::Open) stroke_start_ = square;
  editor_->change([&](Document& document) { document.marks[square] = mark; });
}

void Play::cycle(Square square) {
  switch (editor_->document().marks[square]) {
    case Mark::Open: press(square, Mark::Ship); break;
    case Mark::Ship: press(square, Mark::Water); break;
    case Mark::Water: press(square, Mark::Open); break;
  }
}

void Play::toggle_water(Square square) {
  press(square, editor_->document().marks[square] == Mark::Water ? Mark::Open : Mark::Water);
}

void Play::drag(std::span<const Square> squares) {
  if (!stroke_start_ || squares.empty() || !editor_->document().marks.contains(*stroke_start_))
    return;
  editor_->amend([&](Document& document) {
    document.marks[*stroke_start_] = Mark::Open;
    const auto flood = [&](Square square) {
      if (document.marks[square] == Mark::Open && document.puzzle.sea[square].is_water()) {
        document.marks[square] = Mark::Water;
      }
    };
    flood(*stroke_start_);
    std::ranges::for_each(squares, flood);
  });
}

void Play::clear() {
  editor_->change(
      [](Document& document) { std::ranges::fill(document.marks.cells(), Mark::Open); });
}

void Play::ask_for_hint() {
  if (!hints_allowed() || progress_.solved) return;
  const auto show = [this](lighthouses::Hint hint) {
    hint_ = std::move(hint);
    editor_->restage();
  };
  hinter_.start<lighthouses::Hint>(
      kHintJob, Position{editor_->puzzle(), editor_->document().marks}, show,
      [show](std::string_view reason) { show({as_sentence(reason)}); });
  editor_->restage();
}

void Play::apply_hint() {
  if (!hint_ || hint_->squares.empty()) return;
  editor_->change([this](Document& document) {
    for (const Square square : hint_->squares) document.marks[square] = hint_->mark;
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

}  // namespace sightline::web::seas
