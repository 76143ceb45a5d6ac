#include <algorithm>
#include <array>
#include <cmath>

#include "web/model/nursery/cards.hpp"
#include "web/model/nursery/race.hpp"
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

std::vector<TableCell> cells_of(const Race::Lane& lane) {
  const Card card = card_of(lane.outcome);
  std::vector<TableCell> cells{{std::string(name_of(lane.algorithm))},
                               {lane.job.running() ? "Running" : card.title, card.tone}};
  for (const Measure& measure : kMeasures) cells.push_back({measure.text(lane.outcome)});
  return cells;
}

void draw_table(Race& race) {
  const auto& lanes = race.lanes();
  Table rows{
      .name = "Race",
      .columns = {{"Search", 50}, {"Result"}, {"Nodes", 54, 1}, {"Memory", 66, 1}, {"Time", 58, 1}},
      .rows = lanes.size(),
      .cells = [&](std::size_t row) { return cells_of(lanes[row]); }};
  if (race.shown() != nullptr) rows.chosen = race.shown() - lanes.data();
  if (const auto row = table(rows).pressed) race.show(lanes[*row]);
}

void draw_chart(const Race& race, const Measure& measure) {
  const auto length = [&](const Race::Lane& lane) {
    return std::log1p(measure.amount(lane.outcome));
  };
  double longest = 1e-9;
  for (const Race::Lane& lane : race.lanes()) longest = std::max(longest, length(lane));
  heading(measure.name);
  for (const Race::Lane& lane : race.lanes()) {
    const Status status = lane.outcome.status;
    const bool settled = status == Status::Solved || status == Status::Impossible;
    bar(name_of(lane.algorithm), static_cast<float>(length(lane) / longest),
        measure.text(lane.outcome), settled ? palette().accent : faded(palette().muted, 0.4F));
  }
}

class RacePanels : public PanelsOf<NurseryEditor, Race> {
 public:
  void draw_actions() override {
    if (main_button(mode(), "Start the race", 's')) mode().start();
  }

  void draw_tools() override {
    draw_search_settings(editor());
    draw_nursery_settings(editor());
  }

  void draw_results() override {
    // Above the card, whose height varies, so that the rows stay put as they are chosen.
    if (mode().started()) draw_table(mode());
    draw_card(editor().view().card);
    if (!mode().started()) {
      return caption(
          "BFS, DFS and simulated annealing each get this nursery and ten seconds. Try it with "
          "Textbook on and off.");
    }
    for (const Measure& measure : kMeasures) draw_chart(mode(), measure);
    caption("The bars are on a log scale. Grey ones did not finish.");
    draw_proof(editor());
  }
};

}  // namespace

std::unique_ptr<ModePanels> race_mode_panels() {
  return std::make_unique<RacePanels>();
}

}  // namespace sightline::web::nursery
