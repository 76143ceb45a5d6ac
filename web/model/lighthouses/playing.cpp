#include "web/model/lighthouses/playing.hpp"

#include <fmt/core.h>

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

Sea Playing::answer() const {
  return with_ships(desk_->puzzle().sea, desk_->work().marks.find_all(Mark::Ship));
}

void Playing::refresh(bool shown) {
  hinter_.cancel();
  hint_.reset();
  if (!shown) return;
  const Sea sea = answer();
  progress_ = {.ships = count_ships(sea),
               .contacts = static_cast<int>(contacts(sea).size()),
               .solved = verdict_of(desk_->puzzle(), sea) == lighthouses::Verdict::Correct};
  for (const auto& [square, wanted, seen] : sightings(sea)) {
    ++progress_.lighthouses;
    progress_.met += seen == wanted ? 1 : 0;
    progress_.exceeded += seen > wanted ? 1 : 0;
  }
}

Scene Playing::scene() const {
  const Sea sea = answer();
  Scene scene(sea);
  scene.show_sightings(sea, false);
  scene.show_contacts(sea);
  if (progress_.solved) return scene;
  for (const Square square : desk_->work().marks.find_all(Mark::Water)) {
    scene.spots[square].water_mark = true;
  }
  if (desk_->preferences().shade_forbidden) {
    for (const Square square : forbidden_squares(sea)) scene.spots[square].shaded = true;
  }
  if (!hint_) return scene;
  for (const Square square : hint_->evidence) scene.spots[square].lit = true;
  for (const Square square : hint_->squares) {
    scene.spots[square].singled = true;
    scene.spots[square].ghost = ghost_of(hint_->mark);
  }
  return scene;
}

Card Playing::card() const {
  const std::optional<int> fleet = desk_->puzzle().ships;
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
            task_of(desk_->puzzle()) + " in all."};
  }
  if (fleet == progress_.ships) {
    return {Tone::Warning, "Not yet", "Every ship is placed, but a lighthouse sees too few."};
  }
  return {Tone::Neutral,
          fleet && progress_.ships > 0 ? tally(*fleet - progress_.ships, "ship") + " left"
                                       : task_of(desk_->puzzle()),
          "Each lighthouse must see its number of ships along its row and column. Ships touch "
          "neither each other nor a lighthouse."};
}

std::string Playing::summary() const {
  if (thinking()) return "Searching";
  std::string text =
      fmt::format("{}\n{} placed; {} of {} met.", card().text(), tally(progress_.ships, "ship"),
                  progress_.met, tally(progress_.lighthouses, "lighthouse"));
  if (hint_) text += "\nHint: " + hint_->reason;
  return text;
}

void Playing::press(Square square, Mark mark) {
  stroke_start_.reset();
  if (desk_->puzzle().sea[square].is_lighthouse()) return;
  if (desk_->work().marks[square] == Mark::Open) stroke_start_ = square;
  desk_->change([&](Work& work) { work.marks[square] = mark; });
}

void Playing::cycle(Square square) {
  switch (desk_->work().marks[square]) {
    case Mark::Open: press(square, Mark::Ship); break;
    case Mark::Ship: press(square, Mark::Water); break;
    case Mark::Water: press(square, Mark::Open); break;
  }
}

void Playing::toggle_water(Square square) {
  press(square, desk_->work().marks[square] == Mark::Water ? Mark::Open : Mark::Water);
}

void Playing::drag(std::span<const Square> squares) {
  if (!stroke_start_ || squares.empty() || !desk_->work().marks.contains(*stroke_start_)) return;
  desk_->amend([&](Work& work) {
    work.marks[*stroke_start_] = Mark::Open;
    const auto flood = [&](Square square) {
      if (work.marks[square] == Mark::Open && work.puzzle.sea[square].is_water()) {
        work.marks[square] = Mark::Water;
      }
    };
    flood(*stroke_start_);
    std::ranges::for_each(squares, flood);
  });
}

void Playing::clear() {
  desk_->change([](Work& work) { std::ranges::fill(work.marks.cells(), Mark::Open); });
}

void Playing::ask_for_hint() {
  if (!hints_allowed()) return;
  const auto show = [this](lighthouses::Hint hint) {
    hint_ = std::move(hint);
    desk_->view_changed();
  };
  hinter_.start<lighthouses::Hint>(
      kHintJob, Position{desk_->puzzle(), desk_->work().marks}, show,
      [show](std::string_view reason) { show({as_sentence(reason)}); });
  desk_->view_changed();
}

void Playing::apply_hint() {
  if (!hint_ || hint_->squares.empty()) return;
  desk_->change([this](Work& work) {
    for (const Square square : hint_->squares) work.marks[square] = hint_->mark;
  });
}

std::string_view Playing::name_problem() const {
  const std::string& name = desk_->preferences().player;
  if (CellReader(name).next().empty()) return "An entry needs a name.";
  if (!lighthouses::is_usable_name(name)) return "That name would be taken for a row of the grid.";
  return {};
}

std::string Playing::entry_text() const {
  return write_entry(Entry{line_as_text(desk_->preferences().player), answer()});
}

void Playing::copy_entry() const {
  desk_->host().copy(entry_text(), "Entry");
}

void Playing::download_entry() const {
  desk_->host().download(file_name_for(line_as_text(desk_->preferences().player)), entry_text());
}

}  // namespace sightline::web::seas
