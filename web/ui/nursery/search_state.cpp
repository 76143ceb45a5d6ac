// What each algorithm holds in its head, at the step being watched.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "web/model/nursery/narration.hpp"
#include "web/model/wording.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"

namespace sightline::web::nursery {
namespace {

void draw_pseudocode(Algorithm algorithm, std::size_t current) {
  constexpr float kLineHeight = 22;
  const auto lines = pseudocode(algorithm);
  ImGui::Dummy(
      {ImGui::GetContentRegionAvail().x, (static_cast<float>(lines.size()) * kLineHeight) + 12});
  const mirror::Group code("group", "Pseudocode");
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), palette().control,
                     kRounding);
  ImVec2 min = ImGui::GetItemRectMin() + ImVec2(6, 6);
  for (std::size_t line = 0; line < lines.size(); ++line, min.y += kLineHeight) {
    const ImVec2 max{ImGui::GetItemRectMax().x - 6, min.y + kLineHeight};
    std::optional<mirror::Group> marked;
    if (line == current) {
      marked.emplace("group", "Current line");
      list.AddRectFilled(min, max, palette().accent, 5);
    }
    draw_text_in(min + ImVec2(6, 0), max, lines[line], Type::Small,
                 line == current ? palette().on_accent : palette().ink);
  }
}

/// One field of the trace's samples, against the step.
template <typename Value>
void chart_of(std::string_view name, std::string label, ImU32 colour, const Trace& trace,
              Value Trace::Sample::* field) {
  std::array line{Series{std::move(label), colour, {}}};
  std::uint64_t step = 0;  // Counted from the first.
  for (const Trace::Sample& sample : trace.samples) {
    line[0].points.emplace_back(static_cast<float>(step), static_cast<float>(sample.*field));
    step += trace.stride;
  }
  if (trace.step > 0)
    line[0].points.emplace_back(static_cast<float>(trace.step - 1),
                                static_cast<float>(trace.latest.*field));
  line_chart(name, line, {.right = "step " + grouped(trace.step), .height = 60});
}

void draw_levels(const Moment& moment) {
  constexpr std::size_t kLevelsListed = 5;
  const auto& levels = moment.outcome.statistics.levels;
  if (levels.empty()) return;
  heading("Boards in each level");
  column_chart("levels chart", levels, levels.size() - 1);
  for (std::size_t level = levels.size();
       level-- > levels.size() - std::min(levels.size(), kLevelsListed);) {
    figure("Level " + grouped(level), grouped(levels[level]));
  }
  if (moment.outcome.statistics.dropped > 0)
    figure("Dropped", grouped(moment.outcome.statistics.dropped));
}

void draw_stack(const Moment& moment) {
  constexpr std::size_t kMostChips = 20;
  heading(moment.lizards.empty() ? "The stack is empty" : "The stack, newest last");
  const std::size_t hidden = moment.lizards.size() - std::min(moment.lizards.size(), kMostChips);
  if (hidden > 0) caption(grouped(hidden) + " older, then:");
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  for (std::size_t depth = hidden; depth < moment.lizards.size(); ++depth) {
    const std::string text = to_string(moment.lizards[depth]);
    const float width = measure(text, Type::Small).x + 12;
    if (depth > hidden && ImGui::GetItemRectMax().x + 4 + width < right) ImGui::SameLine(0, 4);
    ImGui::Dummy({width, 22});
    const bool newest = depth + 1 == moment.lizards.size();
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              newest ? palette().accent : palette().control, 6);
    draw_text_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text, Type::Small,
                 newest ? palette().on_accent : palette().ink, 0.5F);
  }
}

void draw_descent(const Moment& moment) {
  chart_of("depth chart", "Depth " + grouped(moment.lizards.size()), palette().accent, moment.trace,
           &Trace::Sample::value);
  figure("Dead ends", grouped(moment.trace.dead_ends));
  draw_stack(moment);
  if (!moment.trace.retreats.empty() && !moment.ended())
    caption("A cross on the board is a cell that was tried and led nowhere.");
}

void draw_cooling(const Trace& trace, bool textbook) {
  const std::string score = textbook ? "Clashing pairs" : "Lizards on the board";
  const bool begun = trace.step > 0;
  chart_of("temperature chart",
           begun ? fmt::format("Temperature {:.3f}", trace.latest.temperature) : "Temperature",
           palette().warning, trace, &Trace::Sample::temperature);
  chart_of("score chart", begun ? score + ' ' + grouped(trace.latest.value) : score,
           palette().accent, trace, &Trace::Sample::value);
  figure("Worse moves taken", grouped(trace.worse_moves));
}

std::string_view title_of(Algorithm algorithm) {
  switch (algorithm) {
    case Algorithm::Bfs: return "Breadth-first search";
    case Algorithm::Dfs: return "Depth-first search";
    case Algorithm::Annealing: break;
  }
  return "Simulated annealing";
}

}  // namespace

void draw_search_state(const Watch& watch, const Setup& setup) {
  const Moment& moment = watch.moment();
  if (!moment.ended()) paragraph(title_of(setup.algorithm), Type::Title);
  if (setup.textbook) {
    draw_pseudocode(setup.algorithm, narrate(moment, setup).line);
  } else if (!moment.ended()) {
    caption("This is the tuned search. Turn on Textbook for the plain one, with its pseudocode.");
  }
  switch (setup.algorithm) {
    case Algorithm::Bfs: draw_levels(moment); break;
    case Algorithm::Dfs: draw_descent(moment); break;
    case Algorithm::Annealing: draw_cooling(moment.trace, setup.textbook); break;
  }
}

}  // namespace sightline::web::nursery
