#pragma once

// The contest's modes, and the parts that several of them have.

#include <memory>

#include "web/model/lighthouses/editor.hpp"
#include "web/ui/app/parts.hpp"

namespace sightline::web::seas {

std::unique_ptr<Tab> make_tab(const Desk& desk, PageHost& host);

std::unique_ptr<ModePanels> set_mode_panels();
std::unique_ptr<ModePanels> publish_mode_panels();
std::unique_ptr<ModePanels> play_mode_panels();
std::unique_ptr<ModePanels> judge_mode_panels();

/// The puzzle as players get it, with its task underneath.
void download_puzzle_picture(PageHost& host, const Puzzle& puzzle);

}  // namespace sightline::web::seas
