// The panels for watching annealing: how it decides the move on show, and a chart that compares
// whole runs.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "web/model/lizards/watch/narration.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"

namespace sightline::web::lizards_page {
namespace {

/// Draws a bar from 0 to 1, filled as far as the move's chance of being accepted, with a pointer at
/// the random number that was drawn.
void draw_roll(const lizards::MoveTried* move) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, 28});
  const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(14, 12);
  const ImVec2 max = ImGui::GetItemRectMax() - ImVec2(14, 2);
  const auto at = [&](double share) { return std::lerp(min.x, max.x, static_cast<float>(share)); };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(min, max, palette().control);
  paint_text_in({min.x - 14, min.y}, max, "0", Type::Small, palette().muted);
  paint_text_in(min, {max.x + 14, max.y}, "1", Type::Small, palette().muted, 1);
  if (move == nullptr) return;
  list.AddRectFilled(min, {at(move->chance), max.y}, palette().accent);
  if (!move->roll) return;
  const float roll = at(*move->roll);
  Pen(list, {roll, min.y - 6}, 12).fill({{-1, -1}, {1, -1}, {0, 1}}, palette().ink);
  list.AddRectFilled({roll - 1, min.y}, {roll + 1, max.y}, palette().ink);
}

/// Draws the figures of an annealing move. Every line is there even if `move` is null, so that the
/// panel does not jump.
void draw_move(const lizards::MoveTried* move, bool textbook) {
  const mirror::Group group("group", "This move");
  heading("This move");
  const Odds odds = move != nullptr ? odds_of(*move) : Odds{};
  const auto line = [blank = move == nullptr ? "…" : "none"](std::string_view name,
                                                             const std::string& value) {
    figure(name, value.empty() ? blank : value);
  };
  std::string change;
  std::string decision;
  if (move != nullptr) {
    change = move->worsening == 0 ? "0" : fmt::format("{:+}", move->worsening);
    decision = move->accepted ? "taken" : "refused";
  }
  line(textbook ? "Change in cost, Δ" : "Lizards lost, Δ", change);
  line("Chance", odds.chance);
  line("Roll", odds.roll);
  draw_roll(move);
  line("Decision", decision);
  if (!textbook) {
    caption(
        "Tuned SA refuses nearly every move that loses lizards. Only a few of those "
        "refusals are shown as steps. A swap, which loses none, has just under half a chance. "
        "Some later attempts lower that, to keep lizards off unpromising cells.");
  }
}

void draw_runs(const WatchedSearch& search) {
  const mirror::Group group("group", "Whole runs");
  heading("Whole runs: clashing pairs");
  const std::vector<AnnealingTrial> trials = trials_of(search.setup());
  if (search.runs().size() != trials.size()) return caption("Measuring…");
  std::vector<Series> lines;
  std::uint64_t longest = 1;
  for (const Run& run : search.runs()) {
    Series line{summary_of(trials[lines.size()], run), series_colour(lines.size()), {}};
    for (const auto& [moves, cost] : run.curve) {
      line.points.emplace_back(std::log10(static_cast<float>(moves)), static_cast<float>(cost));
      longest = std::max(longest, moves);
    }
    lines.push_back(std::move(line));
  }
  line_chart("runs chart", lines,
             {.left = "move 1", .right = abridged(longest) + ", on a log scale", .height = 150});
  caption("The first is the run being watched. Each point is a mean of the moves since the last.");
}

}  // namespace

void draw_cooling(const WatchedSearch& search) {
  const bool textbook = search.setup().watch.textbook;
  draw_move(search.awaits_answer() ? nullptr : search.moment().event<lizards::MoveTried>(),
            textbook);
  if (textbook) draw_runs(search);
}

}  // namespace sightline::web::lizards_page
