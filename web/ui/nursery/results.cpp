// The results that several modes have.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "web/model/wording.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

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
  const lizards::Outcome& outcome = *solving.outcome();
  if (outcome.seconds == 0) return;
  figure("Nodes", grouped(outcome.statistics.nodes));
  if (solving.busy()) figure("Most placed", grouped(outcome.statistics.most_lizards));
  figure("Peak memory", as_memory(outcome.statistics.peak_bytes));
  figure("Time", as_duration(outcome.seconds));
}

void draw_bounds(Solving& solving) {
  const auto& progress = solving.maximising()->progress();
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
  line_chart("bounds chart", lines,
             {.right = as_duration(now.seconds), .floor = floor, .height = 110});
  if (now.best > 0 && button("Keep this placement")) solving.keep_shown();
}

}  // namespace

std::string press_advice(std::string_view rest) {
  return fmt::format("{} {}", by_touch() ? "Tap" : "Click", rest);
}

void draw_solving_results(NurseryEditor& editor, Solving& solving, std::string_view advice) {
  draw_card(editor.view().card);
  if (solving.maximising() != nullptr) {
    draw_bounds(solving);
  } else if (solving.browsing() != nullptr) {
    draw_browsing(solving);
  } else if (solving.outcome() != nullptr) {
    draw_statistics(solving);
    if (editor.scene().solved && button("Browse all placements")) solving.browse();
  } else {
    caption(advice);
  }
  draw_proof(editor);
}

void draw_proof(const NurseryEditor& editor) {
  if (editor.proving()) {
    if (button("Stop writing the proof", {.look = Look::Chosen})) editor.stop_proving();
  } else if (editor.has_proof()) {
    if (button("Download the proof", {.icon = Icon::Save})) editor.download_proof();
    tip("Save input.txt too, and check it with: lizards-check input.txt proof.txt");
  }
  explain_cover(editor.scene().cover);
}

}  // namespace sightline::web::nursery
