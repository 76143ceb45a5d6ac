#include <algorithm>
#include <array>
#include <cmath>

#include "web/model/wording.hpp"
#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/table.hpp"
#include "web/ui/toolkit/text.hpp"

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

std::vector<TableCell> cells_of(const Racing::Lane& lane) {
  const Finding finding = finding_of(lane.outcome);
  std::vector<TableCell> cells{{std::string(name_of(lane.algorithm))},
                               {lane.job.running() ? "Running" : finding.title, finding.tone}};
  for (const Measure& measure : kMeasures) cells.push_back({measure.text(lane.outcome)});
  return cells;
}

void draw_table(Racing& racing) {
  const auto& lanes = racing.lanes();
  Table race{
      .name = "Race",
      .columns = {{"Search", 50}, {"Result"}, {"Nodes", 54, 1}, {"Memory", 66, 1}, {"Time", 58, 1}},
      .rows = lanes.size(),
      .cells = [&](std::size_t row) { return cells_of(lanes[row]); }};
  if (racing.shown() != nullptr) race.chosen = racing.shown() - lanes.data();
  if (const auto row = table(race).pressed) racing.show(lanes[*row]);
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
