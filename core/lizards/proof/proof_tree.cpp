#include "core/lizards/proof/proof_tree.hpp"

#include <algorithm>
#include <functional>
#include <memory>
#include <numeric>
#include <utility>

namespace sightline::lizards {
namespace {

bool forks(const ProofStep& step) {
  return step.name == "with" || step.name == "without" || step.name == "part";
}

/// The open cells that a `fix` or `dominate` step closes. Any other step has none.
std::vector<Square> closed_by(const ProofStep& step, const Grid<Standing>& cells) {
  std::vector<Square> closed;
  if (step.name == "fix") closed = step.cells;
  if (step.name == "dominate" && !step.cells.empty()) closed = {step.cells.back()};
  std::erase_if(closed, [&](Square cell) { return cells[cell] != Standing::Open; });
  return closed;
}

/// Makes a `cover` step easier to read. Leaves out of each group the cells that are closed, and
/// makes a group of each cell that is not fully covered. Unless `keeps_excess`, it also leaves out
/// the cells that larger groups have covered in full. None of that adds to the cover's total.
ProofCover tidied(ProofStep step, const Grid<Standing>& cells, bool keeps_excess) {
  Grid<std::uint32_t> load(cells.rows(), cells.columns());
  const auto is_done = [&](Square cell) {
    return cells[cell] != Standing::Open || (!keeps_excess && load[cell] >= step.number);
  };
  for (ProofGroup& group : step.groups) {
    // A lizard is counted by itself, and has used up two of a blossom's cliques.
    for (const Square cell : group.squares) {
      if (cells[cell] == Standing::Lizard && group.cliques > 1) group.cliques -= 2;
    }
    std::erase_if(group.squares, is_done);
  }
  std::ranges::stable_sort(step.groups, std::greater{},
                           [](const ProofGroup& group) { return group.squares.size(); });
  ProofCover cover{{}, step.number};
  for (ProofGroup& group : step.groups) {
    auto& squares = group.squares;
    std::erase_if(squares, is_done);
    if (!keeps_excess && group.weight == step.number)
      squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    for (const Square cell : squares) load[cell] += group.weight;
    if (!group.squares.empty() && group.weight > 0) cover.groups.push_back(std::move(group));
  }
  for (std::size_t index = 0; index < load.cells().size(); ++index) {
    if (load.cells()[index] >= step.number || cells.cells()[index] != Standing::Open) continue;
    cover.groups.push_back({{cells.square_at(index)}, step.number - load.cells()[index]});
  }
  std::ranges::stable_sort(cover.groups, {}, &ProofGroup::squares);
  std::uint32_t common = cover.unit;
  for (const ProofGroup& group : cover.groups) common = std::gcd(common, group.weight);
  for (ProofGroup& group : cover.groups) group.weight /= common;
  cover.unit /= common;
  return cover;
}

/// Why a `fix` step may close each of `closed`: what a lizard there would take from `cover`.
std::vector<SetAside> losses_on(const std::vector<Square>& closed, const ProofCover& cover,
                                Grid<Standing> cells, const Segments& segments) {
  std::vector<SetAside> reasons;
  for (const Square cell : closed) {
    SetAside& reason = reasons.emplace_back(SetAside{cell});
    cells[cell] = Standing::SetAside;
    const auto is_lost = [&](Square other) {
      return cells[other] != Standing::Open || see_each_other(segments, cell, other);
    };
    for (std::size_t index = 0; index < cover.groups.size(); ++index) {
      const ProofGroup& group = cover.groups[index];
      // Only a blossom can have the cell, and still have room for another lizard.
      const auto times = static_cast<std::uint64_t>(std::ranges::count(group.squares, cell));
      const std::uint64_t loss =
          std::ranges::all_of(group.squares, is_lost) ? group.cost() : times * group.weight;
      if (loss > 0) reason.groups.push_back(index);
      reason.loss += loss;
    }
  }
  return reasons;
}

}  // namespace

std::uint64_t ProofCase::total(std::size_t groups) const {
  std::uint64_t sum = std::uint64_t{start()} * cover.unit;
  for (std::size_t index = 0; index < groups; ++index) sum += cover.groups[index].cost();
  return sum;
}

ProofTree::ProofTree(Nursery nursery, std::string proof)
    : nursery_(std::move(nursery)),
      segments_(std::make_shared<const Segments>(nursery_)),
      text_(std::move(proof)) {}

std::optional<ProofTree> ProofTree::check(Nursery nursery, std::string proof) {
  ProofTree tree(std::move(nursery), std::move(proof));
  if (!tree.check_steps()) return std::nullopt;
  return tree;
}

ProofStep ProofTree::next_step(std::string_view& rest) const {
  return read_step(rest, nursery_, *segments_).value_or(ProofStep{});
}

bool ProofTree::check_steps() {
  std::string_view rest = text_;
  const ProofStep version = next_step(rest);
  const ProofStep side = next_step(rest);
  const ProofStep bound = next_step(rest);
  if (version.name != "proof" || side.name != "side" || bound.name != "bound") return false;
  if (std::cmp_not_equal(side.number, nursery_.rows())) return false;
  bound_ = bound.number;
  if (rest.starts_with("clash")) {
    const std::vector<Square> cells = next_step(rest).cells;
    return rest.empty() && cells.size() == 2 && nursery_[cells[0]] == Cell::Lizard &&
           nursery_[cells[1]] == Cell::Lizard && see_each_other(*segments_, cells[0], cells[1]);
  }
  if (rest.starts_with("given")) least_ = next_step(rest).number;
  return least_ <= segments_->given_lizards() && check_claims(rest);
}

bool ProofTree::check_claims(std::string_view rest) {
  struct Waiting {
    std::uint32_t node;
    Claim claim;
    ProofStep fork;
  };
  std::vector<Waiting> waiting;
  Claim claim(nursery_, *segments_, bound_);
  nodes_.push_back({.begin = offset_of(rest)});
  bool dominating = false;  // Whether the latest passage is a run of `dominate` steps that goes on.
  while (true) {
    const auto node = static_cast<std::uint32_t>(nodes_.size() - 1);
    const Passage here{node, offset_of(rest)};
    const ProofStep step = next_step(rest);
    dominating = dominating && step.name == "dominate";
    if (step.name == "end" || (!dominating && !closed_by(step, claim.cells()).empty())) {
      passages_.push_back(here);
      dominating = step.name == "dominate";
    }
    if (forks(step)) {
      waiting.push_back({node, claim, step});
      if (!claim.enter(step, false)) return false;
      add_node(node, step, false, rest);
    } else if (!claim.take(step)) {
      return false;
    } else if (step.name == "end") {
      leaves_.push_back(node);
      nodes_[node].cases = 1;
      if (waiting.empty()) break;
      claim = std::move(waiting.back().claim);
      claim.enter(waiting.back().fork, true);
      add_node(waiting.back().node, waiting.back().fork, true, rest);
      waiting.pop_back();
    }
  }
  for (std::size_t node = nodes_.size() - 1; node > 0; --node) {
    nodes_[nodes_[node].parent].cases += nodes_[node].cases;
  }
  return rest.empty();
}

void ProofTree::add_node(std::uint32_t parent, const ProofStep& fork, bool second,
                         std::string_view rest) {
  if (second) nodes_[parent].second = static_cast<std::uint32_t>(nodes_.size());
  Node node{.parent = parent,
            .turn = second ? Turn::Rest : Turn::Part,
            .first_case = static_cast<std::uint32_t>(leaves_.size()),
            .begin = offset_of(rest)};
  if (fork.name != "part") {
    node.turn = (fork.name == "with") != second ? Turn::Lizard : Turn::Empty;
    node.cell = fork.cells[0];
  }
  nodes_.push_back(node);
}

std::size_t ProofTree::first_passage_of(std::size_t case_index) const {
  const auto first = std::ranges::partition_point(passages_, [&](const Passage& passage) {
    return nodes_[passage.node].first_case < case_index;
  });
  return static_cast<std::size_t>(first - passages_.begin());
}

/// Works out the passage by replaying the steps on the path from the root to it.
ProofCase ProofTree::passage_at(std::size_t index) const {
  const Passage passage = passages_[index];
  ProofCase found;
  Claim claim(nursery_, *segments_, bound_);
  ProofStep cover;
  std::uint32_t node = 0;
  std::string_view rest = std::string_view(text_).substr(nodes_[node].begin);
  while (offset_of(rest) != passage.begin) {
    ProofStep step = next_step(rest);
    if (!forks(step)) {
      const std::uint32_t read_in = nodes_[node].first_case;
      if (!closed_by(step, claim.cells()).empty() &&
          std::ranges::count(found.set_aside_in, read_in) == 0) {
        found.set_aside_in.push_back(read_in);
      }
      claim.take(step);
      if (step.name == "cover") cover = std::move(step);
      continue;
    }
    const bool second = passage.node >= nodes_[node].second;
    node = second ? nodes_[node].second : node + 1;
    claim.enter(step, second);
    if (nodes_[node].turn == Turn::Lizard) found.lizards.push_back(nodes_[node].cell);
    if (nodes_[node].turn == Turn::Empty) found.empty.push_back(nodes_[node].cell);
    rest = std::string_view(text_).substr(nodes_[node].begin);
  }
  found.cells = claim.cells();
  found.placed =
      static_cast<std::uint32_t>(std::ranges::count(found.cells.cells(), Standing::Lizard));
  found.elsewhere = bound_ - claim.most();
  ProofStep step = next_step(rest);
  if (step.name != "dominate") {
    found.cover = tidied(std::move(cover), found.cells, step.name == "fix");
    found.set_aside = losses_on(closed_by(step, found.cells), found.cover, found.cells, *segments_);
  }
  for (; step.name == "dominate"; step = next_step(rest)) {
    for (const Square cell : closed_by(step, claim.cells()))
      found.set_aside.push_back({cell, step.cells.front()});
    claim.take(step);
  }
  return found;
}

}  // namespace sightline::lizards
