#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "web/model/lizards/document/cards.hpp"
#include "web/model/lizards/race/race.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/table.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Outcome;
using lizards::Status;

struct Measure {
  std::string_view name;
  /// The length of a search's bar before the log scale, in units so small that less than 1 is not
  /// worth charting.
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
    bar(name_of(lane.algorithm), static_cast<float>(length(lane) / longest),
        measure.text(lane.outcome),
        settled(lane.outcome) ? palette().accent : faded(palette().muted, 0.4F));
  }
}

/// Draws a chart of one statistic of every run that has ended, against the nursery's side.
void draw_growth(const Sweep& sweep, std::string_view name,
                 std::uint64_t lizards::Statistics::* statistic) {
  const std::vector<SizeResults>& sizes = sweep.sizes();
  std::vector<Series> lines;
  for (std::size_t racer = 0; racer < kRacers.size(); ++racer) {
    Series line{std::string(name_of(kRacers[racer])), series_colour(racer), {}};
    for (const auto& [setup, runs] : sizes) {
      const std::optional<Outcome>& run = runs[racer];
      if (!run || run->status == Status::Running) continue;
      line.points.emplace_back(static_cast<float>(setup.side()),
                               static_cast<float>(run->statistics.*statistic));
      line.hollow.push_back(!settled(*run));
    }
    lines.push_back(std::move(line));
  }
  int reached = Sweep::kSmallest;
  for (const Series& line : lines) {
    if (!line.points.empty()) reached = std::max(reached, static_cast<int>(line.points.back().x));
  }
  heading(name);
  line_chart(fmt::format("{} against n, on a log scale", name), lines,
             {.left = fmt::format("n = {}", Sweep::kSmallest),
              .right = std::to_string(reached),
              .start = Sweep::kSmallest,
              .height = 132,
              .logarithmic = true,
              .mark_all = true});
}

TableCell cell_of(const std::optional<Outcome>& run) {
  if (!run) return {"–"};
  if (run->status == Status::Running) return {"Running"};
  if (!settled(*run)) return {"Gave up", Tone::Warning};
  if (run->by_prover) return {"Prover"};
  return {abridged(run->statistics.nodes) + (run->status == Status::Solved ? "" : " FAIL")};
}

void draw_sweep(Race& race) {
  const std::vector<SizeResults>& sizes = race.sweep().sizes();
  paragraph(race.sweep_label(), Type::Strong);
  draw_growth(race.sweep(), "Nodes", &lizards::Statistics::nodes);
  draw_growth(race.sweep(), "Peak memory in bytes", &lizards::Statistics::peak_bytes);
  caption(fmt::format(
      "The scale is logarithmic, so a straight climb is exponential growth. A hollow mark is a run "
      "that gave up, at its limit of work or of {}. A search that gives up {} times in a row is "
      "tried on no larger size.",
      as_memory(Sweep::kMemoryOfRun), Sweep::kMostFailures));
  if (button("Save as CSV", {.icon = Icon::Save})) race.save_csv();
  heading("Nodes at each size");
  const auto cells = [&](std::size_t row) {
    std::vector<TableCell> all{{std::to_string(sizes[row].setup.side())}};
    for (const std::optional<Outcome>& run : sizes[row].runs) all.push_back(cell_of(run));
    return all;
  };
  const Table rows{.name = "Sweep",
                   .columns = {{"n", 36}, {"BFS", 0, 1}, {"DFS", 0, 1}, {"SA", 0, 1}},
                   .rows = sizes.size(),
                   .cells = cells,
                   .chosen = race.shown_size()};
  if (const auto row = table(rows).pressed) race.show_size(*row);
  if (!sizes.front().setup.watch.textbook)
    caption("“Prover” is a FAIL that the shared prover settled before the search had an answer.");
}

class RacePanels : public PanelsOf<NurseryEditor, Race> {
 public:
  ScreenHelp help() const override {
    return {
        "BFS, DFS and simulated annealing each get the same nursery, and their nodes, memory and "
        "time are compared. Sweep n runs them on larger and larger nurseries, to show how each "
        "grows.\nThey start as the textbook has them. Turn Textbook off for the tuned ones.",
        "learning"};
  }

  void draw_actions() override {
    if (main_button(mode(), sweeping() ? "Start the sweep" : "Start the race", 's')) mode().start();
  }

  void draw_tools() override {
    heading("Nurseries");
    if (Race::Course course = mode().course(); segmented({"This one", "Sweep n"}, course))
      mode().set_course(course);
    if (sweeping()) {
      stepper("Largest n", mode().plan.largest, Sweep::kSmallest + 1, Sweep::kLargest);
      stepper("Trees, %", mode().plan.tree_percent, 0, 90);
    }
    draw_searches();
    if (!sweeping()) draw_nursery_settings(editor());
  }

  void draw_results() override {
    // The table goes above the result's card, whose height varies, so that its rows stay put as
    // they are chosen.
    if (mode().started() && !sweeping()) draw_table(mode());
    draw_card(editor().view().card);
    if (!mode().started()) return caption(mode().advice());
    if (sweeping()) {
      draw_sweep(mode());
      return draw_proof(editor());
    }
    draw_proof(editor());
    for (const Measure& measure : kMeasures) draw_chart(mode(), measure);
    caption("The bars are on a log scale. Grey ones have not reached an answer.");
  }

 private:
  bool sweeping() const { return mode().course() == Race::Course::Sizes; }

  void draw_searches() const {
    heading("Search");
    if (bool textbook = editor().setup().watch.textbook; toggle("Textbook", textbook))
      editor().edit([textbook](Setup& setup) { setup.watch.textbook = textbook; });
    tip("The algorithms as a course teaches them, without the bounds and reductions that make the "
        "tuned ones fast.");
    if (disclosure("Seeds")) draw_search_seed(editor());
  }
};

}  // namespace

std::unique_ptr<ModePanels> race_mode_panels() {
  return std::make_unique<RacePanels>();
}

}  // namespace sightline::web::lizards_page
