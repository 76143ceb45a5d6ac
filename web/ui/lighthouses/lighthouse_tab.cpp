#include "web/ui/lighthouses/lighthouse_tab.hpp"

#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/lighthouses/sea_art.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace seas {
namespace {

class LighthouseTab : public Tab {
 public:
  explicit LighthouseTab(PageHost& host)
      : host_(&host),
        document_(host),
        set_(document_, host),
        publish_(document_, host),
        play_(document_, host),
        judge_(document_, host) {}

  std::string_view title() const override { return "Lighthouses"; }
  Document& document() override { return document_; }

  void update() override {
    if (typed('m')) {
      document_.set_mode(document_.mode() == Mode::Judge
                             ? Mode::Set
                             : static_cast<Mode>(static_cast<int>(document_.mode()) + 1));
    }
    if (pointed_ && !document_.scene().spots.contains(*pointed_)) pointed_.reset();
    panels().read_shortcuts(pointed_);
  }

  void draw_board() override {
    const Scene& scene = document_.scene();
    const BoardInput input = board_.draw(SeaArt(scene, document_.desk().view_revision(), pointed_));
    pointed_ = input.pointed;
    panels().use_board(input);
  }

  void draw_actions() override {
    Mode mode = document_.mode();
    if (segmented({"Set", "Publish", "Play", "Judge"}, mode)) document_.set_mode(mode);
    panels().draw_actions();
  }

  void draw_tools() override { panels().draw_tools(); }
  void draw_results() override { panels().draw_results(); }

  void draw_footer() override { judge_.draw_footer(); }
  float footer_height(float /*width*/) const override { return has_entries_on_show() ? 57 : 0; }

  bool draw_save_menu() override {
    const bool can_enter = document_.playing().name_problem().empty();
    const bool judged = has_entries_on_show();
    bool chosen = false;
    const auto offer = [&](const Row& row, const auto& download) {
      if (!list_row(row)) return;
      download();
      chosen = true;
    };
    offer({.title = "puzzle.txt"}, [&] { document_.download_puzzle(); });
    offer({.title = "puzzle.png", .tag = "for printing"},
          [&] { download_puzzle_picture(*host_, document_.desk().puzzle()); });
    if (document_.mode() == Mode::Play) {
      offer({.title = "Your entry", .tag = can_enter ? "" : "needs a name", .enabled = can_enter},
            [&] { document_.playing().download_entry(); });
    }
    if (judged) {
      const Judging& judging = document_.judging();
      offer({.title = "solution.txt", .tag = "all entries"}, [&] { judging.download_entries(); });
      offer({.title = "winners.txt"}, [&] { judging.download_winners(); });
      offer({.title = "results.csv", .tag = "the table"}, [&] { judging.download_table(); });
    }
    return chosen;
  }

  std::string_view rules() const override {
    return "Place the ships so that each lighthouse sees as many as its number says, along its "
           "whole row and column, past other ships and lighthouses. A ship may not touch another "
           "ship or a lighthouse, not even at a corner.";
  }

  std::vector<KeyHelp> keys() const override {
    return {{"M", "Next mode"},
            {"N", "Set: a new puzzle"},
            {"0 to 9", "Set: a lighthouse on the square"},
            {"H", "Play: a hint, then apply it"},
            {"Shift + Space", "Play: a water mark"},
            {"J, K", "Judge: the next or previous entry"}};
  }

 private:
  bool has_entries_on_show() const {
    return document_.mode() == Mode::Judge && !document_.desk().work().entries->empty();
  }

  Panels& panels() {
    switch (document_.mode()) {
      case Mode::Set: return set_;
      case Mode::Publish: return publish_;
      case Mode::Play: return play_;
      case Mode::Judge: break;
    }
    return judge_;
  }

  PageHost* host_;
  SeaDocument document_;
  SetPanels set_;
  PublishPanels publish_;
  PlayPanels play_;
  JudgePanels judge_;
  BoardView board_;
  std::optional<Square> pointed_;
};

}  // namespace

void draw_card(const Card& card) {
  verdict_card(card.tone, card.title, card.detail,
               card.tone == Tone::Warning ? Icon::Help : Icon::None);
}

}  // namespace seas

std::unique_ptr<Tab> make_lighthouse_tab(PageHost& host) {
  return std::make_unique<seas::LighthouseTab>(host);
}

}  // namespace sightline::web
