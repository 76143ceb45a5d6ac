#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

// The stops of the sliders for annealing's starting temperature, and for the share of it that each
// round loses. Both are in thousandths, as in `Schedule`.
constexpr std::array<std::uint32_t, 10> kTemperatures{50,  100,   200,   300,   500,
                                                      750, 1'000, 2'000, 5'000, 10'000};
constexpr std::array<std::uint32_t, 10> kCoolings{0, 1, 2, 5, 10, 20, 50, 100, 200, 500};

/// Draws a slider that stops at each of `values`, under a line with `name` and `shown`, the value
/// as text.
void choose_among(std::span<const std::uint32_t> values, std::uint32_t& value,
                  std::string_view name, const std::string& shown) {
  ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
  figure(name, shown);
  ImGui::PopStyleVar();
  auto place = static_cast<std::uint64_t>(std::ranges::lower_bound(values, value) - values.begin());
  if (slider(name, place, values.size() - 1)) value = values[static_cast<std::size_t>(place)];
  mirror::last_control().set("aria-valuetext", shown);
}

void draw_switches(lizards::Pruning& pruning, const std::vector<Run>& runs) {
  heading("Towards the tuned search");
  for (const PruningSwitch& which : kPruningSwitches) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 0);
    toggle(which.name, pruning.*which.on);
    caption(which.meaning);
    ImGui::PopStyleVar();
    const mirror::Group saving("group", std::string(which.name) + " saves");
    paragraph(saving_of(which, pruning, runs), Type::Label, palette().accent);
  }
}

void draw_schedule(WatchSettings& settings, std::uint64_t seed) {
  lizards::Schedule& schedule = settings.schedule;
  choose_among(kTemperatures, schedule.temperature, "Starting temperature",
               fmt::format("{:g}", schedule.temperature / 1000.0));
  choose_among(kCoolings, schedule.cooling, "Cooling",
               fmt::format("{:g} % a round", schedule.cooling / 10.0));
  tip("At first, a round has as many moves as there are lizards to place.");
  const AnnealingTrial trial{schedule, seed};
  const bool can_keep = std::ranges::count(settings.kept, trial) == 0 &&
                        settings.kept.size() < WatchSettings::kMostKept;
  if (button("Keep this run", {.enabled = can_keep})) settings.kept.push_back(trial);
  tip(fmt::format("Up to {} stay on the chart, to compare with other settings.",
                  WatchSettings::kMostKept));
  if (!settings.kept.empty() && button("Forget the kept runs")) settings.kept.clear();
}

class WatchPanels : public PanelsOf<NurseryEditor, Watch> {
 public:
  ScreenHelp help() const override {
    return {
        "Run a search, or step through it forwards and back. The sentence under the board says "
        "why each step is taken, and the tree and the code follow along.\nThe textbook search is "
        "the one that a course teaches. Its switches add the ideas of the tuned one, one by one.",
        "learning"};
  }
  Arrangement arrangement() const override { return Arrangement::Study; }

  void update() override {
    search().tick(ImGui::GetIO().DeltaTime, kSpeeds.at(static_cast<std::size_t>(speed_)));
  }

  void use_board(const BoardInput& input) override {
    if (input.pressed) search().answer(*input.pressed);
  }

  void draw_tools() override {
    draw_settings();
    draw_safe_cells_toggle(editor());
    draw_nursery_settings(editor());
  }

  void draw_results() override {
    // The result's card appears only when the search has ended. Before that, the strip under the
    // board describes each step.
    if (search().moment().ended()) draw_card(editor().view().card);
    draw_proof(editor());
    draw_question(search());
    const Setup& setup = editor().setup();
    const bool compares_runs = setup.algorithm == Algorithm::Annealing && !setup.watch.kept.empty();
    if (search().position() == 0 && !compares_runs) {
      return caption("Press Run, or step forward. The search's code and figures then appear here.");
    }
    draw_search_tree(search());
    draw_search_state(search());
  }

  float footer_height(float width) const override { return transport_height(width); }

  void draw_footer() override {
    draw_transport(search(), speed_);
    if (search().playing()) keep_drawing();
  }

 private:
  WatchedSearch& search() const { return mode().search(); }

  /// Draws the search's settings, leaving out any that make no difference to the chosen search.
  void draw_settings() const {
    const Setup& before = editor().setup();
    Algorithm algorithm = before.algorithm;
    WatchSettings settings = before.watch;
    std::uint64_t seed = before.seed;
    heading("Search");
    segmented({"BFS", "DFS", "SA"}, algorithm);
    toggle("Textbook", settings.textbook);
    tip("The algorithm as a course teaches it, without the bounds and reductions that make the "
        "tuned one fast.");
    const bool annealing = algorithm == Algorithm::Annealing;
    if (settings.textbook && annealing) draw_schedule(settings, seed);
    if (settings.textbook && algorithm == Algorithm::Dfs) {
      draw_switches(settings.pruning, search().runs());
    }
    if ((annealing || !settings.textbook) && disclosure("Seeds")) {
      stepper("Seed", seed, 0, kLargestSeed);
    }
    if (algorithm == before.algorithm && settings == before.watch && seed == before.seed) return;
    editor().edit([&](Setup& setup) {
      setup.algorithm = algorithm;
      setup.watch = settings;
      setup.seed = seed;
    });
  }

  std::uint64_t speed_ = 1;
};

}  // namespace

std::unique_ptr<ModePanels> watch_mode_panels() {
  return std::make_unique<WatchPanels>();
}

}  // namespace sightline::web::lizards_page
