// The results panel: the verdict, and whatever the current activity adds to it.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "web/model/nursery/judging.hpp"
#include "web/model/nursery/maximising.hpp"
#include "web/model/wording.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

constexpr std::size_t kMostFaultsListed = 40;

void explain_cover(const lizards::Cover& cover) {
  if (cover.groups.empty()) return;
  heading("The proof on the board");
  std::uint64_t weight = 0;
  for (const auto& group : cover.groups) weight += group.weight;
  const std::string bands = tally(cover.groups.size(), "band");
  const std::uint64_t room = weight / cover.unit;
  const std::uint64_t hundredths = weight * 100 / cover.unit;  // Never rounded up to one more.
  if (weight == cover.groups.size() * cover.unit) {
    caption(
        fmt::format("The cells under a band all see each other, so it holds one lizard at most. {} "
                    "cover every safe cell, so there is room for {} at most.",
                    bands, grouped(room)));
  } else {
    caption(
        fmt::format("The cells under a band all see each other, so it holds one lizard at most. A "
                    "thin band counts as a fraction, and those over any safe cell add up to 1 or "
                    "more. The {} add up to {:.2f}, so there is room for {} at most.",
                    bands, static_cast<double>(hundredths) / 100, grouped(room)));
  }
  caption("Point at a cell to pick out its bands.");
}

void draw_statistics(const Solving& solving) {
  const lizards::Outcome& outcome = solving.outcome();
  if (outcome.seconds == 0) return;
  figure("Nodes", grouped(outcome.statistics.nodes));
  if (solving.busy()) figure("Most placed", grouped(outcome.statistics.most_lizards));
  figure("Peak memory", as_memory(outcome.statistics.peak_bytes));
  figure("Time", as_duration(outcome.seconds));
}

/// Makes `board` the user's own, with as many lizards asked for as it has.
void adopt(NurseryDocument& document, Nursery board) {
  document.edit([&](Setup& setup) {
    setup.lizards = std::max(static_cast<std::uint32_t>(count_of(board, Cell::Lizard)), 1U);
    setup.board = std::move(board);
    setup.uncropped = {};
  });
}

void draw_bounds(NurseryDocument& document, const Maximising& maximising) {
  const auto& progress = maximising.progress();
  const Maximising::Bounds& now = progress.back();
  std::array lines{Series{"Best " + grouped(now.best), palette().accent, {}},
                   Series{"Upper bound " + grouped(now.upper), palette().warning, {}}};
  // The first pair is from before the search, and is too far apart to share a scale with many.
  const std::size_t first = progress.size() > 3 ? 1 : 0;
  for (const Maximising::Bounds& bounds : std::span(progress).subspan(first)) {
    lines[0].points.emplace_back(static_cast<float>(bounds.seconds),
                                 static_cast<float>(bounds.best));
    lines[1].points.emplace_back(static_cast<float>(bounds.seconds),
                                 static_cast<float>(bounds.upper));
  }
  // The first few placements are poor, and would squeeze the interesting part into the top.
  const float gap = std::max(lines[1].points.front().y - lines[0].points.back().y, 4.0F);
  const float floor =
      std::max({lines[0].points.front().y - 1, lines[0].points.back().y - gap, 0.0F});
  line_chart("bounds chart", lines, as_duration(now.seconds), floor, 110);
  if (now.best > 0 && button("Keep this placement")) adopt(document, maximising.best().board);
}

void draw_entries(Judging& judging) {
  const auto& entries = judging.entries();
  const auto right = std::ranges::count(entries, lizards::Verdict::Right,
                                        [](const auto& entry) { return entry.judgement.verdict; });
  heading(fmt::format("{} of {} right", right, tally(entries.size(), "answer")));
  const float height =
      static_cast<float>(std::min<std::size_t>(entries.size(), 8)) * kControlHeight;
  ImGui::BeginChild("answers", {0, height}, ImGuiChildFlags_NavFlattened);
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const lizards::Verdict verdict = entries[index].judgement.verdict;
    const Tone unless_right = verdict == lizards::Verdict::Wrong ? Tone::Bad : Tone::Warning;
    ImGui::PushID(static_cast<int>(index));
    if (list_row({.title = entries[index].name,
                  .tag = name_of(verdict),
                  .tone = verdict == lizards::Verdict::Right ? Tone::Good : unless_right,
                  .chosen = index == judging.chosen_index()})) {
      judging.choose(index);
    }
    ImGui::PopID();
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void draw_answers(NurseryDocument& document, Judging& judging) {
  if (judging.entries().size() > 1) draw_entries(judging);
  const std::vector<Fault>& faults = judging.chosen().judgement.faults;
  if (faults.size() > 1) {
    heading("Faults");
    for (const Fault& fault : std::span(faults).first(std::min(faults.size(), kMostFaultsListed))) {
      paragraph(as_sentence(fault.message), Type::Small);
    }
    if (faults.size() > kMostFaultsListed) caption("The others are marked on the board.");
  }
  if (!judging.chosen().board) return;
  if (judging.chosen_is_foreign())
    caption("Its trees are not those of the nursery that it was judged against.");
  if (button(judging.chosen_is_foreign() ? "Use its own nursery" : "Play on from this answer")) {
    adopt(document, *judging.chosen().board);
  }
}

std::string advice_for(const NurseryDocument& document) {
  const std::string press = by_touch() ? "Tap" : "Click";
  switch (document.mode()) {
    case Mode::Draw:
      return press +
             " or drag on the board to plant and clear trees. Then press Solve, or go to Play and "
             "place the lizards yourself.";
    case Mode::Play:
      if (document.setup().answered)
        return "These lizards were placed by a search. Press Clear lizards to try it yourself.";
      return press + " a cell to place a lizard, and again to take it back.";
    case Mode::Race:
      return "BFS, DFS and simulated annealing each get this nursery and ten seconds. Try it with "
             "Textbook on and off.";
    case Mode::Watch: break;
  }
  return {};
}

}  // namespace

void draw_findings(NurseryDocument& document) {
  const Watching* watching = document.doing<Watching>();
  // While a search is being watched, the footer tells its story.
  if (watching == nullptr || watching->moment().ended()) {
    const Finding finding = document.finding();
    verdict_card(finding.tone, finding.title, finding.detail);
  }
  if (watching != nullptr) {
    draw_search_state(*watching, document.setup());
  } else if (const auto* solving = document.doing<Solving>()) {
    draw_statistics(*solving);
  } else if (const auto* maximising = document.doing<Maximising>()) {
    draw_bounds(document, *maximising);
  } else if (auto* racing = document.doing<Racing>()) {
    draw_race(*racing);
  } else if (auto* judging = document.doing<Judging>()) {
    draw_answers(document, *judging);
    if (button("Back to my board")) document.set_mode(document.mode());
  } else {
    caption(advice_for(document));
  }
  explain_cover(document.scene().cover);
}

}  // namespace sightline::web::nursery
