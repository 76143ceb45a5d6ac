// The panel of the solver's results, which the Draw and Play modes share.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/charts.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

void draw_statistics(const DocumentSolver& solver) {
  const lizards::Outcome& outcome = *solver.outcome();
  if (outcome.seconds == 0) return;
  figure("Nodes", grouped(outcome.statistics.nodes));
  if (solver.busy()) figure("Most placed", grouped(outcome.statistics.most_lizards));
  figure("Peak memory", as_memory(outcome.statistics.peak_bytes));
  figure("Time", as_duration(outcome.seconds));
}

void draw_bounds(DocumentSolver& solver) {
  const auto& progress = solver.maximising()->progress();
  const Maximising::Bounds& now = progress.back();
  std::array lines{Series{"Best " + grouped(now.best), palette().accent, {}},
                   Series{"Upper bound " + grouped(now.upper), palette().warning, {}}};
  // The first pair of bounds is from before the search, and so far apart that it would squash the
  // rest. It is left out once there are enough others.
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
  if (now.best > 0 && button("Keep this placement")) solver.keep_shown();
}

/// Offers what an earlier "How many fit?" found.
void draw_stored_most(const NurseryEditor& editor, DocumentSolver& solver) {
  const std::optional<Most>& most = editor.findings().most;
  if (!most || editor.mode_index() != DrawMode || solver.busy()) return;
  if (solver.shows_stored_most()) {
    if (button("Keep this placement")) solver.keep_shown();
  } else if (button("Show the best placement, of " + grouped(most->placement.size()))) {
    solver.show_stored_most();
  }
}

void draw_browsing(DocumentSolver& solver) {
  Browsing& browsing = *solver.browsing();
  const auto last = static_cast<std::int64_t>(browsing.last());
  if (last == 0) return;
  if (auto number = browsing.wanted(); last > 1 && stepper("Placement", number, 1, last)) {
    browsing.go_to(number);
  }
  if (button("Keep this placement")) solver.keep_shown();
}

}  // namespace

std::string press_advice(std::string_view rest) {
  return fmt::format("{} {}", by_touch() ? "Tap" : "Click", rest);
}

void draw_solver_results(NurseryEditor& editor, DocumentSolver& solver, std::string_view advice) {
  draw_card(editor.view().card);
  if (solver.maximising() != nullptr) {
    // The proof goes under the chart. It arrives later, and above it would push "Keep this
    // placement" from under the pointer.
    draw_bounds(solver);
    return draw_proof(editor);
  }
  draw_stored_most(editor, solver);
  draw_proof(editor);
  if (solver.browsing() != nullptr) {
    draw_browsing(solver);
  } else if (solver.outcome() != nullptr) {
    draw_statistics(solver);
    if (editor.scene().solved && button("Browse all placements")) solver.browse();
  } else if (!solver.shows_stored_most()) {
    caption(advice);
  }
}

}  // namespace sightline::web::lizards_page
