#include "web/model/lighthouses/publish/publish.hpp"
#include "web/ui/app/print_dialog.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

class PublishPanels : public PanelsOf<SeaEditor, Publish> {
 public:
  ScreenHelp help() const override {
    return {
        "Give the contest a title, a closing date and an address for entries, and then hand out "
        "its link, its file or a printout. Players who open the link see all three.\nPublishing "
        "freezes the puzzle. Their entries go to Judge.",
        "organiser"};
  }

  void draw_actions() override {
    if (button("Copy contest link", {.look = Look::Primary, .icon = Icon::Share})) editor().share();
  }

  void draw_tools() override {
    draw_announcement_fields();
    caption(
        "The link holds the puzzle, but neither its answer nor its seed, and it turns off hints "
        "and the solver. That is a courtesy, not protection: anyone can type the puzzle into a "
        "solver.");
    heading("Files");
    if (button("Download puzzle.txt", {.icon = Icon::Save})) {
      editor().publish([this] { editor().download_puzzle(); });
    }
    if (button("Download a picture", {.icon = Icon::Save})) {
      editor().publish([this] { download_puzzle_picture(host(), editor().puzzle()); });
    }
    heading("On paper, or on your site");
    if (button("Print…")) PrintDialog::open();
    if (button("Copy embed code")) copy_embed_code(Lighthouses::type(), editor(), host());
    caption("The code is HTML for a frame that shows only the playable board.");
    heading("Not for players");
    if (button("Copy link with the solution")) editor().share_with_solution();
    caption("Whoever opens that one sees the ships, and can edit the puzzle and ask for hints.");
  }

  void draw_results() override {
    draw_card(editor().view().card);
    draw_advice(mode().analysis().advice, editor());
    heading("What happens next");
    paragraph(
        "Players open the link, solve the puzzle, and send you their entries as files or as text. "
        "Drop those on this page to judge them.");
    caption(editor().frozen() ? "The puzzle is frozen." : "Publishing freezes the puzzle.");
  }

 private:
  void draw_announcement_fields() {
    Announcement announcement = editor().preferences().announcement;
    heading("What the link tells players");
    text_field("Title", announcement.title);
    if (read_iso_date(typed_date_) != announcement.closing_date) {
      typed_date_ = announcement.closing_date ? as_iso_date(*announcement.closing_date) : "";
    }
    if (date_field("Closing date", typed_date_)) {
      announcement.closing_date = read_iso_date(typed_date_);
    }
    text_field("Where to send entries", announcement.send_to);
    editor().edit_preferences([&](Preferences& changed) { changed.announcement = announcement; });
  }

  /// The date's field as it stands. While its year is being typed, that is no date that we keep.
  std::string typed_date_;
};

}  // namespace

std::unique_ptr<ModePanels> publish_mode_panels() {
  return std::make_unique<PublishPanels>();
}

}  // namespace sightline::web::lighthouses_page
