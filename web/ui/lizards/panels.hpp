#pragma once

// The panels of each mode of a nursery, and the parts that several of them share.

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
std::unique_ptr<ModePanels> program_mode_panels();

// The settings, which are defined in settings.cpp.

/// Draws the size, the number of lizards and the Gallery button. With a `clear_label` there is a
/// second button, and it returns whether that was pressed.
bool draw_nursery_settings(NurseryEditor& editor, std::string_view clear_label = {});
void draw_search_seed(NurseryEditor& editor);
void draw_safe_cells_toggle(NurseryEditor& editor);
inline constexpr std::int64_t kLargestSeed = UINT32_MAX;

// The solver's results, which are defined in solver/results.cpp.

/// Draws the result's card, and under it the figures of the solver's last search, or `advice` if
/// there was none.
void draw_solver_results(NurseryEditor& editor, DocumentSolver& solver, std::string_view advice);
/// Returns "Click", or "Tap" on a touch screen, followed by `rest`.
std::string press_advice(std::string_view rest);

// The proof's panel, which is defined in proof/proof_panel.cpp.

/// If something on the board is proved impossible, draws the reason, the controls that step through
/// the proof, and a button that downloads it.
void draw_proof(NurseryEditor& editor);
/// Draws the buttons that step through a proof, with the running total and the words of the present
/// step.
void draw_walk(ProofWalk& walk);
/// Draws the tree of a proof's cases, if it has several.
void draw_cases(ProofWalk& walk);

// The parts of a watched search, which are defined in the folder watch/.

/// Draws the search's pseudocode, and the figures of the step on show.
void draw_search_state(WatchedSearch& search);
/// Draws the search tree of DFS or BFS, or else annealing's move and its charts.
void draw_search_tree(WatchedSearch& search);
void draw_cooling(const WatchedSearch& search);
/// Draws the button "What happens next?", and under it the question or the reply to the student's
/// answer.
void draw_question(WatchedSearch& search);
/// Draws the controls that play, pause and step a search, with the sentence on the present step.
/// `speed` is an index into `kSpeeds`.
void draw_transport(WatchedSearch& search, std::uint64_t& speed);
float transport_height(float width);

}  // namespace sightline::web::lizards_page
