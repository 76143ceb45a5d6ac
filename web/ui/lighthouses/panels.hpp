#pragma once

// The panels of each mode of a lighthouse contest, and the parts that several of them share.

#include <memory>
#include <span>

#include "web/model/lighthouses/document/editor.hpp"
#include "web/model/lighthouses/puzzle.hpp"
#include "web/model/lighthouses/solver/analyser.hpp"
#include "web/ui/app/parts.hpp"

namespace sightline::web::lighthouses_page {

std::unique_ptr<Tab> make_tab(Lighthouses puzzle, const OpenDocument& opened, PageHost& host);

std::unique_ptr<ModePanels> set_mode_panels();
std::unique_ptr<ModePanels> publish_mode_panels();
std::unique_ptr<ModePanels> play_mode_panels();
std::unique_ptr<ModePanels> judge_mode_panels();
std::unique_ptr<ModePanels> exam_mode_panels();

// The rules of a contest, which are defined in rules.cpp.

/// Draws the fields of `rules`, for a sea of so many `cells`.
void draw_rule_fields(Rules& rules, int cells);
/// Draws a button for each piece of advice, which proposes the rules that it suggests.
void draw_advice(std::span<const Advice> advice, SeaEditor& editor);
/// Says what the page assumed about the puzzle, if anything, with a button to change the rules.
void draw_assumption(SeaEditor& editor);
/// Draws the dialog that says what other rules would change, while the editor has a proposal.
void draw_rules_dialog(SeaEditor& editor);

/// Downloads a PNG of the puzzle as players get it, with its task underneath.
void download_puzzle_picture(PageHost& host, const Puzzle& puzzle);

}  // namespace sightline::web::lighthouses_page
