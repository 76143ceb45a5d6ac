#include "web/model/lizards/watch/recorded_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "web/model/lizards/watch/narration.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {

using NodeState = FoldedTree::NodeState;
using lizards::Status;

RecordedTree::RecordedTree(Algorithm algorithm, bool textbook)
    : algorithm_(algorithm), textbook_(textbook) {
  tree_.add_root();
  facts_.push_back({{}, algorithm == Algorithm::Bfs ? 1U : 0U});
}

Tree::Node RecordedTree::grow(Cursor& cursor, Tree::Node parent, const Facts& facts) {
  cursor.overflowed = cursor.nodes == kMostNodes;
  if (cursor.overflowed) return 0;
  if (cursor.nodes == tree_.size()) {
    tree_.add(parent);
    facts_.push_back(facts);
  }
  return cursor.nodes++;
}

void RecordedTree::add(Cursor& cursor, const lizards::Event& event, std::uint64_t step) {
  if (cursor.overflowed || algorithm_ == Algorithm::Annealing) return;
  const bool begins_part = std::holds_alternative<lizards::PartBegun>(event);
  if (const auto* placed = std::get_if<lizards::Placed>(&event)) {
    cursor.focus = grow(cursor, cursor.focus, {placed->square, step});
  } else if (const auto* dead_end = std::get_if<lizards::DeadEnd>(&event)) {
    facts_[cursor.focus].stuck_at = step;
    facts_[cursor.focus].dead_end = *dead_end;
  } else if (std::holds_alternative<lizards::Lifted>(event)) {
    cursor.focus = tree_.parent(cursor.focus);
  } else if (std::holds_alternative<lizards::Restarted>(event) ||
             (begins_part && algorithm_ == Algorithm::Dfs)) {
    cursor.focus = grow(cursor, cursor.nodes, {{}, step});
  } else if (const auto* expanded = std::get_if<lizards::Expanded>(&event)) {
    cursor.focus = cursor.queue++;
    facts_[cursor.focus].offered = static_cast<std::uint32_t>(expanded->children);
  } else if (std::holds_alternative<lizards::LevelBuilt>(event)) {
    cursor.level = std::exchange(cursor.next_level, cursor.nodes);
  } else if (std::holds_alternative<lizards::Widened>(event) || begins_part) {
    cursor.focus = cursor.level = cursor.queue = grow(cursor, cursor.nodes, {{}, step + 1});
    cursor.next_level = cursor.nodes;
  }
  cursor.shown = cursor.nodes;
}

void RecordedTree::add(Cursor& cursor, const lizards::Queued& state) {
  if (cursor.overflowed) return;
  // BFS takes a step for each node, in order, and one between levels.
  const std::uint64_t step = facts_[cursor.level].step + (cursor.nodes - cursor.level) + 1;
  grow(cursor, cursor.level + static_cast<Tree::Node>(state.parent), {state.square, step});
}

std::vector<Square> RecordedTree::lizards_of(Tree::Node node) const {
  std::vector<Square> cells;
  for (; !is_root(node); node = tree_.parent(node)) cells.push_back(facts_[node].cell);
  std::ranges::reverse(cells);
  return cells;
}

void RecordedTree::show(const Cursor& cursor, TreeRoom room, Moment& moment) const {
  if (cursor.overflowed || algorithm_ == Algorithm::Annealing) return;
  const bool breadth_first = algorithm_ == Algorithm::Bfs;
  const bool solved = moment.outcome.status == Status::Solved;
  const Tree::Node focus = breadth_first && solved ? cursor.level : cursor.focus;
  moment.tree = fold(tree_, focus, room, cursor.shown);
  for (FoldedTree::Item& item : moment.tree.items) {
    const Facts& facts = facts_[item.node];
    item.value = facts.step;
    if (item.siblings > 0) continue;
    if (!is_root(item.node)) {
      item.label = fmt::format("{},{}", facts.cell.row + 1, facts.cell.column + 1);
    }
    if (breadth_first) {
      mark_breadth_first(item, cursor);
    } else {
      mark_depth_first(item, moment);
    }
    if (solved && item.node == focus) {
      item.state = NodeState::Goal;
      item.note = moment.trace.is_by_parts ? "The answer for this part." : "The answer.";
    }
    // An impossible task ends with an empty board, so no path is highlighted.
    if (moment.outcome.status == Status::Impossible) item.on_path = false;
  }
  if (breadth_first) show_queue(cursor, moment);
}

void RecordedTree::mark_depth_first(FoldedTree::Item& item, const Moment& moment) const {
  const Facts& facts = facts_[item.node];
  if (facts.stuck_at <= moment.trace.step && item.below == 0) {
    const bool plain = facts.dead_end.limit == lizards::DeadEnd::Limit::SegmentsLeft;
    item.state = plain ? NodeState::DeadEnd : NodeState::Pruned;
    if (!plain) item.tag = fmt::format("{}<{}", facts.dead_end.room, facts.dead_end.needed);
    item.note = why_stuck(facts.dead_end, textbook_);
  } else if (!item.on_path) {
    item.note = "Taken back after " + tally(item.below, "node") + " beneath it.";
  }
}

void RecordedTree::mark_breadth_first(FoldedTree::Item& item, const Cursor& cursor) const {
  const std::uint32_t offered = facts_[item.node].offered;
  if (item.node >= cursor.queue) {
    item.state = NodeState::Waiting;
    // Tuned BFS leaves the rest of a level as soon as one of its boards offers an answer.
    item.note = item.node < cursor.level ? "Never expanded." : "In the queue.";
  } else if (offered == 0) {
    item.state = textbook_ ? NodeState::DeadEnd : NodeState::Pruned;
    item.note = textbook_ ? "Dead end: it has no child."
                          : "Pruned: a bound rules out the cells that are left to it.";
  } else if (item.below == 0 && item.node < cursor.level) {
    item.state = NodeState::Pruned;
    item.note = "Pruned: the next level kept no child of its " + grouped(offered) + ".";
  }
}

void RecordedTree::show_queue(const Cursor& cursor, Moment& moment) const {
  if (moment.ended()) return;
  for (Tree::Node node = std::max(cursor.queue, cursor.level);
       node < cursor.shown && moment.queue.size() < kQueuedBoardsShown; ++node) {
    moment.queue.push_back({lizards_of(node), facts_[node].step});
  }
  // Tuned BFS builds no child until the level ends.
  const auto* expanded = moment.event<lizards::Expanded>();
  if (expanded == nullptr || !textbook_ || expanded->children > kMostChildrenShown) return;
  for (auto node = static_cast<Tree::Node>(cursor.shown - expanded->children); node < cursor.shown;
       ++node) {
    moment.children.push_back(facts_[node].cell);
  }
}

}  // namespace sightline::web::lizards_page
