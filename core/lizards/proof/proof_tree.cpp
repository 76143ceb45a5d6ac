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

/// Makes a `cover` step easier to read. Leaves out of each group the cells that are closed, or that
/// larger groups have covered in full, and makes a group of each cell that is not fully covered.
/// None of that adds to the cover's total.
ProofCover tidied(ProofStep step, const Grid<Standing>& cells) {
  Grid<std::uint32_t> load(cells.rows(), cells.columns());
  const auto is_done = [&](Square cell) {
    return cells[cell] != Standing::Open || load[cell] >= step.number;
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
    if (group.weight == step.number)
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
  nodes_.push_back({.begin = static_cast<std::uint32_t>(text_.size() - rest.size())});
  while (true) {
    const auto node = static_cast<std::uint32_t>(nodes_.size() - 1);
    const ProofStep step = next_step(rest);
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
            .begin = static_cast<std::uint32_t>(text_.size() - rest.size())};
  if (fork.name != "part") {
    node.turn = (fork.name == "with") != second ? Turn::Lizard : Turn::Empty;
    node.cell = fork.cells[0];
  }
  nodes_.push_back(node);
}

/// Works out the case by replaying the steps on the path from the root to its leaf.
ProofCase ProofTree::case_at(std::size_t index) const {
  ProofCase found;
  Claim claim(nursery_, *segments_, bound_);
  ProofStep cover;
  std::uint32_t node = 0;
  std::string_view rest = std::string_view(text_).substr(nodes_[node].begin);
  for (ProofStep step = next_step(rest); step.name != "end"; step = next_step(rest)) {
    if (!forks(step)) {
      claim.take(step);
      if (step.name == "cover") cover = std::move(step);
      continue;
    }
    const bool second = leaves_[index] >= nodes_[node].second;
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
  found.cover = tidied(std::move(cover), found.cells);
  return found;
}

}  // namespace sightline::lizards
