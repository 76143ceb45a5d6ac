// The state of each algorithm at the step being watched: its levels, its stack or its temperature.

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "web/model/lizards/watch/narration.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"

namespace sightline::web::lizards_page {
namespace {

void draw_pseudocode(const std::vector<CodeLine>& lines, Line current) {
  constexpr float kLineHeight = 22;
  ImGui::Dummy(
      {ImGui::GetContentRegionAvail().x, (static_cast<float>(lines.size()) * kLineHeight) + 12});
  const mirror::Group code("group", "Pseudocode");
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), palette().control,
                     kRounding);
  ImVec2 min = ImGui::GetItemRectMin() + ImVec2(6, 6);
  for (const auto& [line, text] : lines) {
    const ImVec2 max{ImGui::GetItemRectMax().x - 6, min.y + kLineHeight};
    std::optional<mirror::Group> marked;
    if (line == current) {
      marked.emplace("group", "Current line");
      list.AddRectFilled(min, max, palette().accent, 5);
    }
    draw_text_in(min + ImVec2(6, 0), max, text, Type::Small,
                 line == current ? palette().on_accent : palette().ink);
    min.y += kLineHeight;
  }
}

/// The points of a chart: `field` of each of the trace's samples, against the number of steps since
/// the first sample.
template <typename Value>
std::vector<ImVec2> points_of(const Trace& trace, Value Trace::Sample::* field) {
  std::vector<ImVec2> points;
  for (const Trace::Sample& sample : trace.samples) {
    points.emplace_back(static_cast<float>(points.size() * trace.stride),
                        static_cast<float>(sample.*field));
  }
  if (trace.step > 0)
    points.emplace_back(static_cast<float>(trace.step - 1),
                        static_cast<float>(trace.latest.*field));
  return points;
}

void draw_levels(const Moment& moment) {
  constexpr std::size_t kLevelsListed = 5;
  std::vector<std::uint64_t> levels = moment.outcome.statistics.levels;
  if (levels.empty()) return;
  const std::size_t finished = levels.size();
  if (const std::uint64_t boards = moment.outcome.statistics.unfinished_level; boards > 0)
    levels.push_back(boards);
  heading("Boards in each level");
  column_chart("levels chart", levels, levels.size() - 1);
  for (std::size_t level = levels.size();
       level-- > levels.size() - std::min(levels.size(), kLevelsListed);) {
    figure("Level " + grouped(level) + (level < finished ? "" : ", so far"),
           grouped(levels[level]));
  }
  if (moment.outcome.statistics.dropped > 0)
    figure("Dropped", grouped(moment.outcome.statistics.dropped));
}

void draw_stack(const Moment& moment) {
  constexpr std::size_t kMostChips = 20;
  // The lizards of the other parts come first, and are not on the stack.
  std::span stack(moment.lizards);
  if (moment.trace.is_by_parts)
    stack = stack.last(std::min<std::size_t>(stack.size(), moment.trace.latest.value));
  heading(stack.empty() ? "The stack is empty" : "The stack, newest last");
  const std::size_t hidden = stack.size() - std::min(stack.size(), kMostChips);
  if (hidden > 0) caption(grouped(hidden) + " older, then:");
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  for (std::size_t depth = hidden; depth < stack.size(); ++depth) {
    const std::string text = to_string(stack[depth]);
    const float width = measure(text, Type::Small).x + 12;
    if (depth > hidden && ImGui::GetItemRectMax().x + 4 + width < right) ImGui::SameLine(0, 4);
    ImGui::Dummy({width, 22});
    const bool newest = depth + 1 == stack.size();
    ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                              newest ? palette().accent : palette().control, 6);
    draw_text_in(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), text, Type::Small,
                 newest ? palette().on_accent : palette().ink, 0.5F);
  }
}

void draw_descent(const Moment& moment) {
  figure("Nodes", grouped(moment.outcome.statistics.nodes));
  figure("Dead ends", grouped(moment.trace.dead_ends));
  // The prover may end a search that still has a stack, and those lizards are not shown.
  // Nor is there one stack once the parts of a nursery have been put together.
  if (!moment.outcome.by_prover && !(moment.trace.is_by_parts && moment.ended()))
    draw_stack(moment);
  if (!moment.trace.retreats.empty() && !moment.ended())
    caption("A cross on the board is a cell that was tried and led nowhere.");
  const std::array depth{Series{"Depth " + grouped(moment.trace.latest.value), palette().accent,
                                points_of(moment.trace, &Trace::Sample::value)}};
  line_chart("depth chart", depth, {.right = "step " + grouped(moment.trace.step), .height = 60});
}

void draw_annealing(const Trace& trace, bool textbook) {
  const bool begun = trace.latest.temperature > 0;
  const char* const counted = trace.is_by_parts ? "This part's lizards" : "Lizards on the board";
  const std::string score = textbook ? "Clashing pairs" : counted;
  const Axes axes{.right = "step " + grouped(trace.step), .height = 60};
  const std::array temperature{
      Series{begun ? "Temperature " + as_temperature(trace.latest.temperature) : "Temperature",
             palette().warning, points_of(trace, &Trace::Sample::temperature)}};
  line_chart("temperature chart", temperature, axes);
  const std::array cost{Series{begun ? score + ' ' + grouped(trace.latest.value) : score,
                               palette().accent, points_of(trace, &Trace::Sample::value)}};
  line_chart("score chart", cost, axes);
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

void draw_search_state(WatchedSearch& search) {
  const Moment& moment = search.moment();
  const Setup& setup = search.setup();
  if (!moment.ended()) paragraph(title_of(setup.algorithm), Type::Title);
  if (setup.watch.textbook) {
    draw_pseudocode(pseudocode(setup), narrate(moment, setup).line);
  } else if (!moment.ended()) {
    caption(
        "This is the tuned search. Turn on Textbook for the plain one, with its pseudocode and "
        "questions.");
  }
  switch (setup.algorithm) {
    case Algorithm::Bfs: draw_levels(moment); break;
    case Algorithm::Dfs: draw_descent(moment); break;
    case Algorithm::Annealing: draw_annealing(moment.trace, setup.watch.textbook); break;
  }
}

}  // namespace sightline::web::lizards_page
