#include "core/lizards/proof/case_search.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "core/lizards/proof/cover_search.hpp"

namespace sightline::lizards {
namespace {

/// The steps of local search, each of which swaps one clique, that look for cliques to cover nearly
/// all the open cells at the root of the proof.
constexpr int kSwapsForTheRoot = 10'000;
/// The steps of local search that look for cliques to cover nearly all the open cells of each case
/// below the root.
constexpr int kSwapsForACase = 600;
/// The root of the proof keeps this many sets of cliques to choose from: those that leave the
/// fewest cells uncovered.
constexpr std::size_t kCoversOfTheRoot = 300;
/// Each case below the root keeps this many sets of cliques to choose from: those that leave the
/// fewest cells uncovered.
constexpr std::size_t kCoversOfACase = 40;
/// Estimates of the number of cases in a proof are integers, in which this stands for one case.
constexpr std::uint32_t kWholeCase = 8;
/// A question that has not been looked at is guessed to need one case, plus this much for each cell
/// that its parent's best cover misses. There is a value for each pass, in parts of `kWholeCase`.
constexpr std::array<std::uint32_t, 4> kPessimism{8, 3, 1, 0};
/// A pass of the search is given up once it expects the proof to need more cases than this.
constexpr std::uint32_t kHopelessCases = 4 * kMostCases;
/// Before a case is written down, a local search of this many steps looks for a simpler set of
/// cliques that covers it.
constexpr int kSwapsToSimplify = 300;

std::optional<CliqueList> cover_from(CliqueList groups, const CellSet& open, std::uint32_t room,
                                     Budget& budget) {
  CoverSearch search(std::move(groups), open, room, 1, budget);
  if (!search.run(kSwapsToSimplify, budget)) return std::nullopt;
  return search.cover();
}

std::optional<CliqueList> plainest_cover(const ProofGraph& graph, const CellSet& open,
                                         std::uint32_t room, Budget& budget) {
  for (int direction = 0; direction < kDirections; ++direction) {
    if (CliqueList lines = lines_of(graph, open, direction); lines.size() <= room) return lines;
  }
  if (auto lines = cover_from(lines_of(graph, open), open, room, budget)) return lines;
  return cover_from(maximal_cliques(graph, open, budget), open, room, budget);
}

}  // namespace

void write_cover(const ProofGraph& graph, CliqueList groups, const CellSet& open, int unit,
                 ProofText& steps) {
  std::sort(groups.begin(), groups.end());
  steps.begin_cover(unit);
  for (auto group = groups.begin(); group != groups.end();) {
    const auto next = std::upper_bound(group, groups.end(), *group);
    const std::vector<Square> cells = graph.squares_of(*group & open);
    if (!cells.empty()) steps.clique(cells, std::min(static_cast<int>(next - group), unit));
    group = next;
  }
  steps.end_cover();
  steps.end();
}

// Once the case of a lizard on a cell is done, that cell is closed in the later cases. The search
// did not count on that, so a single cover may now do where the argument has more cases.
std::uint32_t write_argument(const ProofGraph& graph, const Argument& argument, CellSet open,
                             std::uint32_t room, ProofText& steps, Budget& budget) {
  std::uint32_t cases = 1;
  std::optional<CliqueList> cover = plainest_cover(graph, open, room, budget);
  for (std::size_t index = 0; index < argument.cells.size() && !cover; ++index) {
    const std::uint32_t cell = argument.cells[index];
    if (!open.contains(cell)) continue;
    steps.assume(graph.square_of(cell), true);
    cases += write_argument(graph, argument.cases[index], graph.left_after(cell, open), room - 1,
                            steps, budget);
    open.erase(cell);
    cover = plainest_cover(graph, open, room, budget);
  }
  write_cover(graph, cover.value_or(argument.groups), open, 1, steps);
  return cases;
}

CaseSearch::CaseSearch(const ProofGraph& graph, const CellSet& open, std::uint32_t room)
    : graph_(&graph) {
  question_of(open, room);
}

bool CaseSearch::finished() const {
  return untrue_ || pass_ == kPessimism.size() || cases() <= 2;
}

void CaseSearch::step(Budget& budget) {
  Question& root = questions_.front();
  descend(root, budget);
  if (root.settled || root.estimate > kHopelessCases * kWholeCase) begin_next_pass(budget);
}

/// Follows the most promising covers down to a question that has not been looked at.
void CaseSearch::descend(Question& question, Budget& budget) {
  if (question.covers.empty()) {
    expand(question, budget);
  } else {
    const auto& cases = question.covers[question.promising].cases;
    // Expand every case of this cover before going deeper, since any of them may show the cover to
    // be a poor one.
    auto next =
        std::ranges::find_if(cases, [](const Question* one) { return one->covers.empty(); });
    if (next == cases.end()) next = std::ranges::find(cases, false, &Question::settled);
    if (next != cases.end()) descend(**next, budget);
  }
  revise(question, budget);
}

void CaseSearch::expand(Question& question, Budget& budget) {
  if (question.room == 0 && !question.open.empty()) {
    untrue_ = true;
    return;
  }
  const bool is_root = &question == &questions_.front();
  const std::size_t most_kept = is_root ? kCoversOfTheRoot : kCoversOfACase;
  auto& kept = question.covers;  // Sorted so that the covers that miss the fewest cells come first.
  CoverSearch search(maximal_cliques(*graph_, question.open, budget), question.open, question.room,
                     1, budget);
  std::vector<std::uint16_t> missed;
  for (int left = is_root ? kSwapsForTheRoot : kSwapsForACase; left > 0; --left) {
    if (kept.size() < most_kept || search.missed().size() < kept.back().missed.size()) {
      missed.assign(search.missed().begin(), search.missed().end());
      std::ranges::sort(missed);
      const auto is_within = [&](const NearCover& one) {
        return std::ranges::includes(missed, one.missed);
      };
      budget.spend(10 + (2 * std::ssize(kept)));
      if (std::ranges::none_of(kept, is_within)) {
        std::erase_if(kept,
                      [&](const auto& one) { return std::ranges::includes(one.missed, missed); });
        const auto place = std::ranges::upper_bound(
            kept, missed.size(), {}, [](const NearCover& one) { return one.missed.size(); });
        kept.insert(place, {missed, {search.chosen().begin(), search.chosen().end()}});
        if (kept.size() > most_kept) kept.pop_back();
      }
    }
    if (search.covered()) break;
    search.swap_one(budget);
  }

  std::map<std::uint16_t, Question*> with_lizard_on;
  for (NearCover& cover : kept) {
    for (const std::uint16_t cell : cover.missed) {
      Question*& next = with_lizard_on[cell];
      if (next == nullptr) {
        next = &question_of(graph_->left_after(cell, question.open), question.room - 1);
        budget.spend(200);
      }
      cover.cases.push_back(next);
    }
  }
}

void CaseSearch::revise(Question& question, Budget& budget) const {
  if (question.covers.empty()) return;
  // The more cells even the best cover misses, the harder its cases are likely to be.
  const auto gap = static_cast<std::uint32_t>(question.covers.front().missed.size());
  const std::uint32_t guess = kWholeCase + (kPessimism[pass_] * gap);
  question.estimate = UINT32_MAX;
  for (std::uint32_t index = 0; index < question.covers.size(); ++index) {
    std::uint32_t estimate = kWholeCase;
    std::uint32_t cases = 1;
    bool settled = true;
    for (const Question* one : question.covers[index].cases) {
      estimate += one->covers.empty() ? guess : std::min(one->estimate, kNoArgument);
      cases += one->cases;
      settled = settled && one->settled;
    }
    budget.spend(2 + std::ssize(question.covers[index].cases));
    if (estimate < question.estimate || (estimate == question.estimate && settled)) {
      question.estimate = estimate;
      question.promising = index;
      question.settled = settled;
    }
    if (cases < question.cases) {
      question.cases = cases;
      question.shortest = index;
    }
  }
}

void CaseSearch::begin_next_pass(Budget& budget) {
  if (++pass_ == kPessimism.size()) return;
  // `by_room_` is sorted by room, so each question is revised after its cases, which have less.
  for (const auto& entry : by_room_) revise(*entry.second, budget);
}

CaseSearch::Question& CaseSearch::question_of(const CellSet& open, std::uint32_t room) {
  Question*& known = by_room_[{room, open}];
  if (known == nullptr) known = &questions_.emplace_back(Question{open, room});
  return *known;
}

Argument CaseSearch::argument_for(const Question& question) const {
  Budget unmetered(0);
  const NearCover& cover = question.covers[question.shortest];
  const CliqueList cliques = maximal_cliques(*graph_, question.open, unmetered);
  Argument argument{{cover.missed.begin(), cover.missed.end()}, {}, {}};
  for (const Question* one : cover.cases) argument.cases.push_back(argument_for(*one));
  for (const std::uint32_t group : cover.groups) argument.groups.push_back(cliques[group]);
  return argument;
}

}  // namespace sightline::lizards
