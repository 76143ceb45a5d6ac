#include "web/model/lizards/proof/proof_walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "core/lizards/proof/wording.hpp"
#include "web/model/lizards/proof/jobs.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Explanation;
using lizards::ProofTree;

/// A cell on which the proof splits is marked only if at least one case in this many depends on it.
constexpr std::uint64_t kLeastShareOfAFork = 20;

std::vector<Square> main_forks(const ProofTree& tree) {
  std::vector<Square> forks;
  for (const ProofTree::Node& node : tree.nodes()) {
    const std::uint64_t cases = tree.nodes()[node.parent].cases;
    if (node.turn == ProofTree::Turn::Lizard &&
        cases * kLeastShareOfAFork >= tree.leaves().size()) {
      forks.push_back(node.cell);
    }
  }
  std::ranges::sort(forks);
  forks.erase(std::unique(forks.begin(), forks.end()), forks.end());
  return forks;
}

/// How a node of the proof differs from its parent: as a short label, and in words.
std::pair<std::string, std::string> turn_of(const ProofTree::Node& node) {
  const std::string cell = fmt::format("{},{}", node.cell.row + 1, node.cell.column + 1);
  switch (node.turn) {
    case ProofTree::Turn::Root: return {"all", "The whole proof"};
    case ProofTree::Turn::Lizard: return {cell, "A lizard on " + to_string(node.cell)};
    case ProofTree::Turn::Empty: return {"no", "No lizard on " + to_string(node.cell)};
    case ProofTree::Turn::Part: return {"part", "One part, by itself"};
    case ProofTree::Turn::Rest: return {"rest", "The other parts"};
  }
  return {};
}

void label(FoldedTree::Item& item, const ProofTree::Node& node) {
  std::tie(item.label, item.note) = turn_of(node);
  item.below = node.cases;
  if (node.cases == 1) item.tag = "#" + std::to_string(node.first_case + 1);
  item.note +=
      node.cases == 1 ? ": case " + grouped(node.first_case + 1) : ": " + tally(node.cases, "case");
}

/// Points at the cell number `index` of those that a passage sets aside, and closes those before
/// it.
void show_set_aside(const lizards::ProofCase& passage, std::size_t index, Scene& scene) {
  auto shown = std::make_shared<lizards::ProofCase>(passage);
  for (const lizards::SetAside& earlier : std::span(passage.set_aside).first(index)) {
    shown->cells[earlier.cell] = lizards::Standing::SetAside;
    scene.proof.counted[earlier.cell] = 0;
  }
  scene.proof.shown = std::move(shown);
  const lizards::SetAside& present = passage.set_aside[index];
  scene.focus = present.better.value_or(present.cell);
  if (present.better) scene.search.origins = {present.cell};
}

}  // namespace

Cell ProofPicture::in_place_of(Cell held, Square cell) const {
  if (!walking || held == Cell::Tree) return held;
  return shown->cells[cell] == lizards::Standing::Lizard ||
                 std::ranges::count(shown->lizards, cell) > 0
             ? Cell::Lizard
             : Cell::Empty;
}

ProofWalk::ProofWalk(Host& host, std::function<void()> changed)
    : changed_(std::move(changed)), job_(host) {}

void ProofWalk::follow(std::optional<lizards::Task> task) {
  if (task) task->algorithm = {};
  if (task == task_) return;
  task_ = std::move(task);
  job_.cancel();
  take({});
  if (!task_) return;
  const auto on_report = [this](Explanation found) {
    if (busy()) return;
    take(std::move(found));
    changed_();
  };
  job_.start<ExplainJob>(
      SearchRequest{*task_, Setup{}.options()}, on_report,
      [on_report](std::string_view why) { on_report({.reason = std::string(why)}); });
}

void ProofWalk::stop() {
  if (!busy()) return;
  job_.cancel();
  take({.reason = "the search for a simple reason was stopped"});
  changed_();
}

void ProofWalk::take(Explanation explanation) {
  explanation_ = std::move(explanation);
  tree_.reset();
  case_.reset();
  shape_ = {};
  folded_ = {};
  focus_ = 0;
  place_ = Place::Start;
  case_index_ = passage_ = steps_shown_ = 0;
  if (explanation_.cases == 0 || task_->nursery.rows() > lizards::kLargestSideForTheProver) {
    return;
  }
  if (auto tree = ProofTree::check(task_->nursery, explanation_.proof)) {
    tree_ = std::make_shared<const ProofTree>(std::move(*tree));
    forks_ = main_forks(*tree_);
    for (const ProofTree::Node& node : tree_->nodes()) shape_.add(node.parent);
    load_case(0);
    overview_ = how_to_read(*tree_, *case_) +
                (forks_.empty() ? "" : " The main cells that they turn on are marked.");
  }
}

void ProofWalk::add_to(Scene& scene) const {
  if (busy() || explanation_.kind != Explanation::Kind::None) scene.why = reason();
  if (!ready() || scene.setup.side() != tree_->nursery().rows()) return;
  ProofPicture& picture = scene.proof = {};
  scene.safe = {};
  if (!in_case() && cases() > 1) {
    picture.forks = forks_;
    return;
  }
  picture.shown = case_;
  picture.walking = in_case();
  picture.groups = in_case() ? groups_shown() : groups();
  picture.stepping = place_ == Place::Step && steps_shown_ <= groups();
  picture.counted = Grid<std::uint32_t>(scene.setup.side(), scene.setup.side());
  for (std::uint32_t index = 0; index < picture.groups; ++index) {
    const lizards::ProofGroup& group = case_->cover.groups[index];
    for (const Square cell : group.squares) {
      std::uint32_t& counted = picture.counted[cell];
      counted = case_->cover.unit == 1 ? index + 1 : counted + group.weight;
    }
  }
  if (picture.walking) scene.clashes.clear();
  if (steps_shown_ > groups()) show_set_aside(*case_, steps_shown_ - groups() - 1, scene);
}

std::string ProofWalk::reason() const {
  if (!task_) return {};
  return busy() ? "Looking for the simplest reason…" : as_sentence(explanation_.reason);
}

std::size_t ProofWalk::cases() const {
  return ready() ? tree_->leaves().size() : 0;
}

std::size_t ProofWalk::groups() const {
  return ready() ? case_->cover.groups.size() : 0;
}

std::size_t ProofWalk::steps() const {
  return groups() + case_->set_aside.size();
}

bool ProofWalk::has_total() const {
  return in_case() && (groups() > 0 || case_->set_aside.empty());
}

std::string ProofWalk::total() const {
  return ready() ? lizards::as_amount(case_->total(groups_shown()), case_->cover.unit) : "";
}

float ProofWalk::share() const {
  if (!ready()) return 0;
  return std::min(static_cast<float>(case_->total(groups_shown())) /
                      static_cast<float>(case_->cover.unit) / static_cast<float>(wanted()),
                  1.0F);
}

std::string ProofWalk::opening() const {
  return in_case() ? opening_ : "";
}

std::string ProofWalk::sentence() const {
  if (!ready()) return {};
  if (at_start()) return overview_;
  if (at_end()) return conclusion_of(*tree_, wanted());
  if (steps() == 0) return closing_of(*case_, wanted());
  if (place_ == Place::WholeCase) {
    return fmt::format("With {}, the total is {}. {}", tally(groups(), "group"), total(),
                       closing_of(*case_, wanted()));
  }
  if (steps_shown_ > groups())
    return set_aside_in_words(*case_, steps_shown_ - groups() - 1, wanted());
  if (groups() == 0) return "Next, cells are set aside in favour of others that are as good.";
  if (steps_shown_ == 0) {
    return fmt::format("Next, groups cover the cells that remain, which have a ring{}.",
                       case_->set_aside.empty() ? "" : ", to find some that can be set aside");
  }
  const std::string group = group_in_words(*case_, steps_shown_ - 1);
  return steps_shown_ < groups() ? group : group + " " + closing_of(*case_, wanted());
}

std::string ProofWalk::key() const {
  if (!ready() || (!in_case() && cases() > 1)) return {};
  const lizards::ProofCover& cover = case_->cover;
  std::string key;
  const auto add = [&key](bool applies, std::string_view sentence) {
    if (applies) key.append(key.empty() ? "" : " ").append(sentence);
  };
  add(cover.unit > 1,
      "A cell shows the sum of the groups over it, which must reach 1, so that a lizard there uses "
      "up 1 of the total. 1+ means more than 1.");
  add(std::cmp_greater(cover.unit, lizards::kLargestDenominator), "Decimals are rounded down.");
  add(std::ranges::any_of(cover.groups, [](const auto& group) { return group.cliques > 1; }),
      "In a blossom, lines join the cells of each plain group.");
  add(!case_->set_aside.empty() || !case_->set_aside_in.empty(),
      "A dash marks a cell that is set aside.");
  return key;
}

void ProofWalk::load_passage(std::size_t index) {
  passage_ = index;
  case_index_ = tree_->case_of(index);
  case_ = std::make_shared<const lizards::ProofCase>(tree_->passage_at(index));
  opening_ = opening_of(*tree_, case_index_, *case_);
}

void ProofWalk::load_case(std::size_t index) {
  load_passage(tree_->first_passage_of(index + 1) - 1);
}

void ProofWalk::enter(std::size_t passage) {
  if (passage != passage_) load_passage(passage);
  move_to(Place::Step, first_stop());
}

std::size_t ProofWalk::first_stop() const {
  return opening_.empty() && groups() > 0 && case_->set_aside.empty() ? 1 : 0;
}

void ProofWalk::move_to(Place place, std::size_t steps_shown) {
  place_ = place;
  steps_shown_ = steps_shown;
  focus_ = in_case() ? tree_->leaves()[case_index_] : 0;
  changed_();
}

void ProofWalk::next() {
  if (!ready() || at_end()) return;
  if (place_ != Place::Step) return enter(tree_->first_passage_of(case_index_));
  if (steps_shown_ < steps()) return move_to(Place::Step, steps_shown_ + 1);
  if (passage_ + 1 == tree_->passages()) return to_end();
  enter(passage_ + 1);
}

void ProofWalk::back() {
  if (place_ == Place::Step && steps_shown_ > first_stop()) {
    return move_to(Place::Step, steps_shown_ - 1);
  }
  if (at_start() || (!at_end() && passage_ == 0)) return to_start();
  if (!at_end()) load_passage(passage_ - 1);
  move_to(Place::Step, steps());
}

void ProofWalk::show_case(std::size_t index) {
  if (index >= cases()) return;
  load_case(index);
  // A case that has only one stop is already whole there.
  const bool one_stop = groups() == 0 && passage_ == tree_->first_passage_of(index);
  move_to(one_stop ? Place::Step : Place::WholeCase, groups());
}

void ProofWalk::next_case() {
  if (at_start()) return show_case(0);
  if (case_index_ + 1 >= cases()) return to_end();
  show_case(case_index_ + 1);
}

void ProofWalk::previous_case() {
  if (at_end()) return show_case(case_index_);
  if (case_index_ == 0) return to_start();
  show_case(case_index_ - 1);
}

void ProofWalk::to_start() {
  if (!ready()) return;
  load_case(0);
  move_to(Place::Start, 0);
}

void ProofWalk::to_end() {
  if (!ready()) return;
  load_case(cases() - 1);
  move_to(Place::End, groups());
}

const FoldedTree& ProofWalk::folded(TreeRoom room) {
  if (!ready() || (!folded_.items.empty() && folded_.focus == focus_ && folded_.room == room)) {
    return folded_;
  }
  folded_ = fold(shape_, focus_, room, shape_.size());
  for (FoldedTree::Item& item : folded_.items) label(item, tree_->nodes()[item.node]);
  return folded_;
}

void ProofWalk::choose(Tree::Node node) {
  if (node == 0) return to_start();
  const ProofTree::Node& chosen = tree_->nodes()[node];
  show_case(std::clamp<std::size_t>(case_index_, chosen.first_case,
                                    chosen.first_case + chosen.cases - 1));
  focus_ = node;
}

}  // namespace sightline::web::lizards_page
