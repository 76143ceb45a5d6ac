#include <fmt/format.h>

#include <utility>

#include "web/model/game/session.hpp"
#include "web/ui/board/picture.hpp"
#include "web/ui/lizards/board/nursery_art.hpp"
#include "web/ui/lizards/board/pieces.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

class NurseryTab : public Tab {
 public:
  NurseryTab(const OpenDocument& opened, PageHost& host) : Tab(opened, host) {
    for (const auto make : {draw_mode_panels, play_mode_panels, watch_mode_panels, race_mode_panels,
                            judge_mode_panels, learn_mode_panels, program_mode_panels}) {
      panels_.push_back(make());
    }
  }

  void read_shortcuts() override {
    for (const ModeChoice& mode : editor().modes()) {
      if (typed(static_cast<char>('1' + mode.index)) && mode.index != editor().mode_index()) {
        editor().set_mode(mode.index);
      }
    }
  }

  BoardInput draw_board() override {
    const Scene& scene = editor().scene();
    const std::uint64_t revision = editor().scene_revision();
    const int mode = editor().mode_index();
    const bool hinted = (mode == DrawMode || mode == PlayMode) && scene.focus;
    if (std::exchange(seen_revision_, revision) != revision && hinted) board_.reveal(*scene.focus);
    const game::Session* session = editor().mode().session();
    board_.take_swipes(session != nullptr && session->cross_tool());
    // In Draw mode, lines of sight would be in the way, so they are shown only from a lizard.
    const bool on_lizard = pointed_ && scene.setup.board.contains(*pointed_) &&
                           scene.setup.board[*pointed_] == Cell::Lizard;
    // Lines of sight add nothing if attacked cells are crossed out already, or the game is solved.
    const bool says_enough =
        !scene.player.unattacked.cells().empty() || (editor().game() != nullptr && scene.solved);
    const bool shows_tongues =
        !scene.proof.empty() || (!says_enough && (mode != DrawMode || on_lizard));
    BoardInput used = board_.draw(NurseryArt(
        scene, revision, Tongues::of(scene.setup.board, shows_tongues ? pointed_ : std::nullopt)));
    if (std::exchange(pointed_, used.pointed) != used.pointed || used.pressed ||
        !used.dragged.empty()) {
      keep_drawing();
    }
    return used;
  }

  bool has_strip() const override { return editor().walk().ready(); }
  void draw_strip() override { draw_walk(editor().walk()); }

  Download picture() const override {
    return {"nursery.png", "A picture of the board", [this] {
              download_picture(*host_, "nursery.png", NurseryArt(editor().scene(), 1),
                               fmt::format("{0} × {0} nursery: {1}", editor().scene().setup.side(),
                                           editor().view().card.title));
            }};
  }

  DotColours dot_colours() const override { return NurseryColours(palette()).dots(); }

  void draw_emblem(const Pen& pen) const override {
    const NurseryColours colours(palette());
    draw_lizard(pen, colours.lizard, colours.lizard_marks);
  }

  std::string_view rules() const override {
    return "Place the baby lizards so that none can eat another. A tongue reaches along the row, "
           "the column and both diagonals, until a tree stops it. Trees cut the rows and columns "
           "into stretches, and in a game each stretch holds exactly one lizard.";
  }

  std::vector<KeyHelp> keys() const override {
    return {{"1 to 7", "Draw, By hand, Watch, Race, Check, Lessons, Program"},
            {"S, Esc", "Solve, finish, race or run again; cancel"},
            {"H, C, M", "Hint, can it be finished, how many fit"},
            {"P", "Run or pause the search being watched"},
            {"Q", "Ask what happens next"},
            {"Comma, Dot", "Step back, step forward"},
            {"0, 9, [, ]", "To the start, to the end, slower, faster"},
            {"N, B, J, K", "Next and previous step of a proof; next and previous case"},
            {"Shift+press", "A lizard when drawing, a cross when playing"}};
  }

 private:
  NurseryEditor& editor() const { return dynamic_cast<NurseryEditor&>(opened_->editor()); }

  BoardView board_;
  std::optional<Square> pointed_;
  std::uint64_t seen_revision_ = 0;
};

}  // namespace

std::unique_ptr<Tab> make_tab(Lizards /*puzzle*/, const OpenDocument& opened, PageHost& host) {
  return std::make_unique<NurseryTab>(opened, host);
}

}  // namespace sightline::web::lizards_page
