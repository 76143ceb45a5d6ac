#include "web/ui/board/picture.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/lighthouses/sea_art.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::seas {

void download_puzzle_picture(PageHost& host, const Puzzle& puzzle) {
  const Scene bare(puzzle.sea);
  download_picture(host, "puzzle.png", SeaArt(bare, 1), task_of(puzzle));
}

void PublishPanels::draw_actions() {
  if (button("Copy contest link", {.look = Look::Primary, .icon = Icon::Share})) {
    document().share_contest_link();
  }
}

void PublishPanels::draw_tools() {
  caption(
      "The link holds the puzzle, but neither its answer nor its seed, and it turns off hints and "
      "the solver. That is a courtesy, not protection: anyone can type the puzzle into a solver.");
  heading("Files");
  if (button("Download puzzle.txt", {.icon = Icon::Save})) document().download_puzzle();
  if (button("Download a picture", {.icon = Icon::Save})) {
    download_puzzle_picture(host(), desk().puzzle());
  }
  caption("Keep puzzle.txt: the entries are judged against it. The picture is a PNG for printing.");
}

void PublishPanels::draw_results() {
  draw_card(document().setting().card());
  heading("What happens next");
  paragraph(
      "Players open the link, solve the puzzle, and send you their entries as files or as text. "
      "Drop those on this page to judge them.");
}

}  // namespace sightline::web::seas
