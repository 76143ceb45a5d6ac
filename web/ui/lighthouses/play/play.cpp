#include <fmt/format.h>

#include <algorithm>

#include "core/text/safe_text.hpp"
#include "web/model/lighthouses/document/opening.hpp"
#include "web/model/lighthouses/play/play.hpp"
#include "web/ui/game/game_panels.hpp"
#include "web/ui/lighthouses/board/pieces.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

void paint_ship(const Pen& pen, bool solid) {
  draw_ship(pen, palette(), solid ? 1 : 0.18F);
}

class PlayPanels : public game::PlayPanelsOf<SeaEditor, Play> {
 public:
  ScreenHelp help() const override {
    if (session().game() != nullptr) return game::kGameHelp;
    return {
        "Press a cell for a ship, again for a water mark, and again to empty it. Point at a "
        "lighthouse to see its beams.\nWhen the puzzle is solved, type your name, and send the "
        "organiser your entry as text or as a file. A contest that came by its link has no hints.",
        "organiser"};
  }

  Arrangement arrangement() const override {
    return editor().modes().size() == 1 ? Arrangement::Game : Arrangement::Workbench;
  }

  void draw_actions() override {
    const Announcement& announcement = editor().preferences().announcement;
    if (!announcement.title.empty()) paragraph(printable(announcement.title), Type::Title);
    if (const std::string details = announcement.details(today(host())); !details.empty()) {
      paragraph(details, Type::Small);
    }
    shared().draw_actions();
  }

  void draw_tools() override {
    if (arrangement() == Arrangement::Game && !disclosure("More")) return;
    if (bool shade = editor().preferences().shade_forbidden;
        toggle("Shade forbidden cells", shade)) {
      editor().edit_preferences([shade](Preferences& changed) { changed.shade_forbidden = shade; });
    }
    if (session().game() != nullptr) return shared().draw_game_tools();
    if (button("Start again")) session().start_again();
    if (button("Copy link with my marks")) editor().share_with_marks();
    caption("That gives away your ships. Share, at the top, gives the puzzle alone.");
    if (editor().document().guest && button("Set a contest of your own")) {
      editor().context().open(blank_document(editor().context()));
    }
  }

  void draw_results() override {
    const Progress& progress = mode().progress();
    shared().draw_card();
    // Once the puzzle is solved, the entry is what comes next.
    const bool enters = session().game() == nullptr;
    if (enters && progress.solved) return draw_entry_form();
    draw_advice(mode().advice(), editor());
    draw_assumption(editor());
    if (const auto fleet = editor().puzzle().ships) {
      figure("Ships left", std::to_string(std::max(*fleet - progress.ships, 0)));
      game::draw_tray(*fleet, progress.ships, paint_ship);
    } else {
      figure("Ships placed", std::to_string(progress.ships));
    }
    figure("Lighthouses met", fmt::format("{} of {}", progress.met, progress.lighthouses));
    shared().draw_scores();
    if (enters) draw_entry_form();
  }

 private:
  void draw_entry_form() const {
    heading("Your entry");
    Preferences preferences = editor().preferences();
    if (text_field("Your name", preferences.player)) editor().prefer(preferences);
    const std::string_view problem = mode().name_problem();
    const ButtonStyle style{
        .look = mode().progress().solved && problem.empty() ? Look::Primary : Look::Plain,
        .width = shared_width(2),
        .enabled = problem.empty()};
    if (button("Copy entry", style)) mode().copy_entry();
    ImGui::SameLine();
    if (button("Download entry", style)) mode().download_entry();
    if (!problem.empty()) {
      caption(problem);
    } else if (!mode().progress().solved) {
      caption("The puzzle is not solved yet.");
    } else {
      const std::string& address = preferences.announcement.send_to;
      caption(address.empty() ? "Send it to the contest's organiser."
                              : "Send it to: " + printable(address));
    }
  }
};

}  // namespace

std::unique_ptr<ModePanels> play_mode_panels() {
  return std::make_unique<PlayPanels>();
}

}  // namespace sightline::web::lighthouses_page
