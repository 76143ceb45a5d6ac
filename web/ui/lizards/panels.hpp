#pragma once

// The nursery's modes, and the parts that several of them have.

#include <memory>

#include "web/model/lizards/puzzle.hpp"
#include "web/model/lizards/solver/document_solver.hpp"
#include "web/model/lizards/watch/watch.hpp"
#include "web/ui/app/parts.hpp"

namespace sightline::web::lizards_page {

std::unique_ptr<Tab> make_tab(Lizards puzzle, const OpenDocument& opened, PageHost& host);

std::unique_ptr<ModePanels> draw_mode_panels();
std::unique_ptr<ModePanels> play_mode_panels();
std::unique_ptr<ModePanels> watch_mode_panels();
std::unique_ptr<ModePanels> race_mode_panels();
std::unique_ptr<ModePanels> judge_mode_panels();
std::unique_ptr<ModePanels> learn_mode_panels();

// settings.cpp

/// Draws the size, the number of lizards and the Gallery button. With a `clear_label` there is a
/// second button, and it returns whether that was pressed.
bool draw_nursery_settings(NurseryEditor& editor, std::string_view clear_label = {});
void draw_search_settings(NurseryEditor& editor);
void draw_search_seed(NurseryEditor& editor);
void draw_safe_cells_toggle(NurseryEditor& editor);
inline constexpr std::int64_t kLargestSeed = UINT32_MAX;

// solver/results.cpp

/// Draws the card, and under it the figures of the solver's last question, or `advice` if it has
/// none.
void draw_solver_results(NurseryEditor& editor, DocumentSolver& solver, std::string_view advice);
/// "Click" or "Tap", and then `rest`.
std::string press_advice(std::string_view rest);

// proof/proof_panel.cpp

/// Whatever the scene says is impossible: why, the walk through it, and the download of its proof.
void draw_proof(NurseryEditor& editor);
/// The buttons, the running total and the words of a step.
void draw_walk(ProofWalk& walk);
/// The tree of its cases, if it has several.
void draw_cases(ProofWalk& walk);

// watch/

/// The pseudocode, and the figures of the step on show.
void draw_search_state(WatchedSearch& search);
/// The tree of DFS or BFS, or else SA's move and its charts.
void draw_search_tree(WatchedSearch& search);
void draw_cooling(const WatchedSearch& search);
/// "What happens next?", or the question, or the reply.
void draw_question(WatchedSearch& search);
/// Play, pause, step, scrub and speed, with the step's sentence. `speed` is an index of kSpeeds.
void draw_transport(WatchedSearch& search, std::uint64_t& speed);
float transport_height(float width);

}  // namespace sightline::web::lizards_page
