#pragma once

#include "web/ui/app/page_host.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web {

inline constexpr const char* kHelpTitle = "How it works";

/// Draws the dialog that explains the screen, once ImGui::OpenPopup(kHelpTitle) has been called.
/// `tab` is null while Play's list of puzzles is on screen.
void draw_help(const Tab* tab, PageHost& host);

}  // namespace sightline::web
