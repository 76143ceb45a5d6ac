#include "web/ui/nursery/nursery_tab.hpp"

#include <fmt/format.h>

#include "web/ui/board/board_view.hpp"
#include "web/ui/board/picture.hpp"
#include "web/ui/nursery/nursery_art.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/probe.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

class NurseryTab : public Tab {
 public:
  explicit NurseryTab(PageHost& host) : host_(&host), document_(host) {}

  std::string_view title() const override { return "Nursery"; }
  Document& document() override { return document_; }

  void update() override {
    for (const Mode mode : {Mode::Draw, Mode::Play, Mode::Watch, Mode::Race}) {
      if (typed(static_cast<char>('1' + static_cast<int>(mode)))) document_.set_mode(mode);
    }
    // By now, an Escape that was meant for a dialog has closed it.
    const bool had_dialog =
        std::exchange(dialog_open_, ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup));
    if (ImGui::IsKeyPressed(ImGuiKey_Escape) && !had_dialog) document_.stop();
    if (auto* watching = document_.doing<Watching>()) {
      watching->tick(ImGui::GetIO().DeltaTime, kSpeeds.at(static_cast<std::size_t>(speed_)));
    }
  }

  void draw_board() override {
    const Scene& scene = document_.scene();
    const bool hinted = document_.doing<Solving>() != nullptr && scene.focus;
    if (std::exchange(seen_revision_, scene.revision) != scene.revision && hinted)
      board_.reveal(*scene.focus);
    // While trees are being drawn, tongues would only be in the way, except from a lizard.
    const bool on_lizard =
        pointed_ && scene.board.contains(*pointed_) && scene.board[*pointed_] == Cell::Lizard;
    const bool shows_tongues =
        document_.mode() != Mode::Draw || on_lizard || !scene.cover.groups.empty();
    const Tongues tongues = Tongues::of(scene.board, shows_tongues ? pointed_ : std::nullopt);
    const BoardInput used = board_.draw(NurseryArt(scene, tongues));
    describe(scene, tongues);

    if (std::exchange(pointed_, used.pointed) != used.pointed || used.pressed ||
        !used.dragged.empty())
      keep_drawing();
    if (used.pressed) document_.press(*used.pressed, used.secondary);
    document_.drag(used.dragged);
  }

  void draw_actions() override { draw_action_buttons(document_); }
  void draw_tools() override { draw_settings(document_); }
  void draw_results() override { draw_findings(document_); }

  float footer_height(float width) const override {
    return document_.mode() == Mode::Watch ? transport_height(width) : 0;
  }

  void draw_footer() override {
    auto* watching = document_.doing<Watching>();
    if (watching == nullptr) return;
    draw_transport(*watching, document_.setup(), speed_);
    if (watching->playing()) keep_drawing();
  }

  bool draw_save_menu() override {
    const bool input =
        list_row({.title = "input.txt", .detail = "The trees, the lizard count and the search"});
    if (input) host_->download("input.txt", document_.input_file());
    const bool answered = document_.has_output();
    const bool output = list_row({.title = "output.txt",
                                  .detail = answered ? "The answer" : "Solve the nursery first",
                                  .enabled = answered});
    if (output) host_->download("output.txt", document_.output_file());
    const bool picture = list_row({.title = "nursery.png", .detail = "A picture of the board"});
    if (picture) {
      const Scene& scene = document_.scene();
      download_picture(
          *host_, "nursery.png", NurseryArt(scene),
          fmt::format("{0} × {0} nursery: {1}", scene.board.rows(), document_.finding().title));
    }
    return input || output || picture;
  }

  std::string_view rules() const override {
    return "Place the baby lizards so that none can eat another. A tongue reaches along the row, "
           "the "
           "column and both diagonals, until a tree stops it. Draw a nursery, play it yourself, "
           "watch "
           "a search work on it, or race all three.";
  }

  std::vector<KeyHelp> keys() const override {
    return {{"1, 2, 3, 4", "Draw, Play, Watch, Race"},
            {"S, Esc", "Solve, finish or race; cancel"},
            {"H, C, M", "Hint, can it be finished, how many fit"},
            {"P", "Run or pause the search being watched"},
            {"Comma, Dot", "Step back, step forward"},
            {"0, 9, [, ]", "To the start, to the end, slower, faster"},
            {"Shift+press", "A lizard when drawing, a tree when playing"}};
  }

 private:
  /// Tells browser tests what the board shows.
  static void describe(const Scene& scene, const Tongues& tongues) {
    if (!probe::enabled()) return;
    const auto listed = [](const std::vector<Square>& squares) {
      std::string text;
      for (const Square square : squares) text += to_string(square);
      return text;
    };
    probe::item("tongue tips", listed(tongues.tips));
    probe::item("clashes", std::to_string(scene.clashes.size()));
    probe::item("cover", std::to_string(scene.cover.groups.size()));
    probe::item("faults", listed(scene.faults));
    if (scene.board.rows() > 30) return;
    probe::item("trees", listed(scene.board.find_all(Cell::Tree)));
    probe::item("lizards", listed(scene.board.find_all(Cell::Lizard)));
    probe::item("safe cells", listed(scene.safe.find_all(1)));
  }

  PageHost* host_;
  NurseryDocument document_;
  BoardView board_;
  std::optional<Square> pointed_;
  std::uint64_t seen_revision_ = 0;
  std::uint64_t speed_ = 1;
  bool dialog_open_ = false;
};

}  // namespace

std::unique_ptr<Tab> make_tab(PageHost& host) {
  return std::make_unique<NurseryTab>(host);
}

}  // namespace sightline::web::nursery
