// The tree of DFS or BFS as it grows, and the queue of BFS as small boards.

#include <fmt/format.h>

#include <algorithm>

#include "web/model/lizards/watch/narration.hpp"
#include "web/model/lizards/watch/recorded_tree.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lizards/board/pieces.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/tree_view.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

using NodeState = FoldedTree::NodeState;

/// The side, in pixels, of the picture of a board in the queue of BFS.
constexpr float kQueuedBoard = 52;
/// The height of the tree, in pixels.
constexpr float kTreeHeight = 320;
/// A queued board with a longer side than this is drawn without its trees, which would be specks.
constexpr int kLargestWithTrees = 26;
/// A board in the queue shows only this many of its lizards, the newest.
constexpr std::size_t kMostLizardsDrawn = 64;

void draw_small_board(const Setup& setup, const std::vector<Square>& lizards, ImVec2 corner) {
  const NurseryColours colours(palette());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float cell = kQueuedBoard / static_cast<float>(setup.side());
  const auto at = [&](Square square) {
    return corner +
           (ImVec2(static_cast<float>(square.column), static_cast<float>(square.row)) * cell);
  };
  const auto draw_lizard_on = [&](Square square) {
    list.AddCircleFilled(at(square) + ImVec2(cell / 2, cell / 2), std::max(cell * 0.45F, 1.5F),
                         colours.lizard);
  };
  list.AddRectFilled(corner, corner + ImVec2(kQueuedBoard, kQueuedBoard), colours.dark_ground);
  if (setup.side() <= kLargestWithTrees) {
    for (int line = 1; line < setup.side(); ++line) {
      list.AddRectFilled(at({line, 0}), at({line, setup.side()}) + ImVec2(0, 1),
                         colours.light_ground);
      list.AddRectFilled(at({0, line}), at({setup.side(), line}) + ImVec2(1, 0),
                         colours.light_ground);
    }
    for (const Square tree : setup.board.find_all(Cell::Tree))
      list.AddRectFilled(at(tree), at(tree) + ImVec2(cell, cell), colours.leaves);
    for (const Square given : setup.given) {
      if (setup.board.contains(given)) draw_lizard_on(given);
    }
  }
  std::ranges::for_each(std::span(lizards).last(std::min(lizards.size(), kMostLizardsDrawn)),
                        draw_lizard_on);
}

void draw_queue(WatchedSearch& search) {
  const Moment& moment = search.moment();
  const mirror::Group group("group", "Queue");
  heading(queue_in_words(moment));
  const auto fit =
      static_cast<std::size_t>((ImGui::GetContentRegionAvail().x + 6) / (kQueuedBoard + 6));
  if (moment.queue.empty()) ImGui::Dummy({1, kQueuedBoard});
  for (std::size_t place = 0; place < std::min(moment.queue.size(), fit); ++place) {
    const QueuedBoard& board = moment.queue[place];
    if (place > 0) ImGui::SameLine(0, 6);
    std::string cells = board.lizards.empty() ? "No lizard added" : "";
    for (const Square cell :
         std::span(board.lizards).last(std::min(board.lizards.size(), kMostLizardsDrawn)))
      cells += to_string(cell);
    const Pressable area =
        pressable("Queued board " + grouped(place + 1), {kQueuedBoard, kQueuedBoard});
    tip(cells);
    draw_small_board(search.setup(), board.lizards, area.min);
    if (area.pressed) search.go_to(board.step);
  }
}

void draw_key(const Setup& setup) {
  const bool breadth_first = setup.algorithm == Algorithm::Bfs;
  const bool textbook = setup.watch.textbook;
  tree_key({.on_path = true}, "path", true);
  if (breadth_first) tree_key({.state = NodeState::Waiting}, "queued");
  if (textbook) tree_key({.state = NodeState::DeadEnd}, "dead end");
  if (!textbook || (!breadth_first && setup.watch.pruning != lizards::Pruning{})) {
    tree_key({.state = NodeState::Pruned},
             breadth_first ? "pruned" : "pruned: room < lizards to go");
  }
  tree_key({.folded = true}, "folded");
}

}  // namespace

void draw_search_tree(WatchedSearch& search) {
  const Setup& setup = search.setup();
  if (setup.algorithm == Algorithm::Annealing) return draw_cooling(search);
  const FoldedTree& tree = search.moment().tree;
  const bool breadth_first = setup.algorithm == Algorithm::Bfs;
  if (breadth_first) draw_queue(search);
  heading(tree.first_depth == 0 ? "Search tree"
                                : "Search tree, from depth " + grouped(tree.first_depth));
  search.fit_tree(tree_room(kTreeHeight, fmt::format("{0},{0}", setup.side())));
  if (tree.items.empty() && search.moment().trace.step > 0) {
    return caption(fmt::format("The tree is kept up to {} nodes. Go back to see it.",
                               grouped(RecordedTree::kMostNodes)));
  }
  if (const auto chosen = tree_view("Search tree", tree)) search.go_to(tree.items[*chosen].value);
  draw_key(setup);
  caption(fmt::format("{} adds a lizard at row, column. Choose one to go to its step.",
                      tree.first_depth == 0 ? "The blank node is the start. Any other" : "A node"));
}

}  // namespace sightline::web::lizards_page
