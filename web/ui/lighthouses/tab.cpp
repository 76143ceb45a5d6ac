#include <algorithm>

#include "web/model/game/session.hpp"
#include "web/ui/board/picture.hpp"
#include "web/ui/lighthouses/board/pieces.hpp"
#include "web/ui/lighthouses/board/sea_art.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

class SeaTab : public Tab {
 public:
  SeaTab(const OpenDocument& opened, PageHost& host) : Tab(opened, host) {
    for (const auto make : {set_mode_panels, publish_mode_panels, play_mode_panels,
                            judge_mode_panels, exam_mode_panels}) {
      panels_.push_back(make());
    }
  }

  void read_shortcuts() override {
    const std::vector<ModeChoice> modes = editor().modes();
    if (modes.size() < 2 || !typed('m')) return;
    const auto present = std::ranges::find(modes, editor().mode_index(), &ModeChoice::index);
    editor().set_mode((present + 1 == modes.end() ? modes.front() : *(present + 1)).index);
  }

  void draw_dialogs() override { draw_rules_dialog(editor()); }

  void draw_emblem(const Pen& pen) const override {
    draw_lighthouse(pen, palette(), 3, Light::Met);
  }

  BoardInput draw_board() override {
    const game::Session* session = editor().mode().session();
    board_.take_swipes(session != nullptr && session->cross_tool());
    BoardInput used = board_.draw(SeaArt(editor().scene(), editor().scene_revision(), pointed_));
    pointed_ = used.pointed;
    return used;
  }

  Download picture() const override {
    return {"puzzle.png", "The lighthouses alone, for printing", [this] {
              editor().freeze_for_file();
              download_puzzle_picture(*host_, editor().puzzle());
            }};
  }

  DotColours dot_colours() const override {
    const Palette& colours = palette();
    return {colours.pick(0xD5E9F2, 0x274B62), colours.pick(0x2B5F8E, 0xF3F6F8),
            colours.pick(0xD2483C, 0xE8665A)};
  }

  std::string_view rules() const override {
    return "Place the ships so that each lighthouse sees as many as its number says, along its "
           "whole row and column, past other ships and lighthouses. A ship may not touch another "
           "ship or a lighthouse, not even at a corner.";
  }

  std::vector<KeyHelp> keys() const override {
    return {{"M", "Next mode"},
            {"N, Esc", "Set: a new puzzle; cancel"},
            {"0 to 9", "Set: a lighthouse on the cell"},
            {"H", "Play: a hint, its next step, then apply it"},
            {"Shift + Space", "Play: a water mark"},
            {"J, K", "Judge: the next or previous entry"}};
  }

 private:
  SeaEditor& editor() const { return dynamic_cast<SeaEditor&>(opened_->editor()); }

  BoardView board_;
  std::optional<Square> pointed_;
};

}  // namespace

void download_puzzle_picture(PageHost& host, const Puzzle& puzzle) {
  const Scene bare(puzzle.sea);
  download_picture(host, "puzzle.png", SeaArt(bare, 1), task_of(puzzle));
}

std::unique_ptr<Tab> make_tab(Lighthouses /*puzzle*/, const OpenDocument& opened, PageHost& host) {
  return std::make_unique<SeaTab>(opened, host);
}

}  // namespace sightline::web::lighthouses_page
