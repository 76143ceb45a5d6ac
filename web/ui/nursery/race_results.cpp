#include <algorithm>
#include <array>
#include <cmath>

#include "web/model/wording.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {
namespace {

using lizards::Outcome;
using lizards::Status;

struct Measure {
  std::string_view name;
  /// In units of which 1 is the least worth charting.
  double (*amount)(const Outcome&);
  std::string (*text)(const Outcome&);
};

constexpr std::array<Measure, 3> kMeasures{{
    {"Nodes", [](const Outcome& o) { return static_cast<double>(o.statistics.nodes); },
     [](const Outcome& o) { return abridged(o.statistics.nodes); }},
    {"Memory", [](const Outcome& o) { return static_cast<double>(o.statistics.peak_bytes) / 100; },
     [](const Outcome& o) { return as_memory(o.statistics.peak_bytes); }},
    {"Time", [](const Outcome& o) { return o.seconds * 1e4; },
     [](const Outcome& o) { return as_duration(o.seconds); }},
}};

/// Where the columns end, as shares of the width: name, result, and the three measures.
constexpr std::array kColumnEnds{0.13F, 0.38F, 0.57F, 0.8F, 1.0F};
using Cells = std::array<std::string, kColumnEnds.size()>;

void draw_cells(const Cells& cells, Type type, ImU32 ink, ImU32 result_ink) {
  const ImVec2 min = ImGui::GetItemRectMin() + ImVec2(6, 0);
  const ImVec2 max = ImGui::GetItemRectMax() - ImVec2(6, 0);
  float left = min.x;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const float right = min.x + ((max.x - min.x) * kColumnEnds[column]);
    draw_text_in({left, min.y}, {right, max.y}, cells[column], column == 0 ? Type::Label : type,
                 column == 1 ? result_ink : ink, column < 2 ? 0 : 1);
    left = right;
  }
}

void draw_table(Racing& racing) {
  const float width = ImGui::GetContentRegionAvail().x;
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  ImGui::Dummy({width, 26});
  draw_cells({"", "Result", "Nodes", "Memory", "Time"}, Type::Small, palette().muted,
             palette().muted);
  for (const Racing::Lane& lane : racing.lanes()) {
    const Finding finding = finding_of(lane.outcome);
    const Cells cells{std::string(name_of(lane.algorithm)),
                      lane.job.running() ? "Running" : finding.title,
                      kMeasures[0].text(lane.outcome), kMeasures[1].text(lane.outcome),
                      kMeasures[2].text(lane.outcome)};
    const Pressable row = pressable(cells[0] + " result", {width, 32}, cells[1]);
    if (row.pressed) racing.show(lane);
    if (row.hovered || racing.shown() == &lane) {
      ImGui::GetWindowDrawList()->AddRectFilled(row.min, row.max, palette().control, kRounding);
    }
    draw_cells(cells, Type::Small, palette().ink, palette().of(finding.tone));
  }
  ImGui::PopStyleVar();
  ImGui::Spacing();
}

void draw_chart(const Racing& racing, const Measure& measure) {
  const auto length = [&](const Racing::Lane& lane) {
    return std::log1p(measure.amount(lane.outcome));
  };
  double longest = 1e-9;
  for (const Racing::Lane& lane : racing.lanes()) longest = std::max(longest, length(lane));
  heading(measure.name);
  for (const Racing::Lane& lane : racing.lanes()) {
    const Status status = lane.outcome.status;
    const bool settled = status == Status::Solved || status == Status::Impossible;
    bar(name_of(lane.algorithm), static_cast<float>(length(lane) / longest),
        measure.text(lane.outcome), settled ? palette().accent : faded(palette().muted, 0.4F));
  }
}

}  // namespace

void draw_race(Racing& racing) {
  draw_table(racing);
  for (const Measure& measure : kMeasures) draw_chart(racing, measure);
  caption("The bars are on a log scale. Grey ones did not finish.");
}

}  // namespace sightline::web::nursery
