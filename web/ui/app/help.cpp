#include "web/ui/app/help.hpp"

#include <array>
#include <span>

#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr std::array<KeyHelp, 13> kSharedKeys{{
    {"D, N", "Play: the daily puzzle; after a win, the next puzzle"},
    {"X, P, B", "Play: change the tool, pause, a hint's previous step"},
    {"Arrows", "Move on the board; ten cells with Shift"},
    {"Space, Enter", "Press the cell; hold Space to drag"},
    {"+, −, F", "Zoom in, zoom out, fit. Or scroll, or pinch"},
    {"Middle drag", "Move a zoomed board. Or use two fingers"},
    {"Tab", "Go to the next control; an arrow goes to the board"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"Ctrl+O, Ctrl+S", "Open, save"},
    {"Ctrl+V", "Open the file or link on the clipboard"},
    {"L", "The Library of your nurseries and contests"},
    {"T", "The next place: Play, Solve, Learn, Contest"},
    {"?", "This help"},
}};

constexpr ScreenHelp kHomeHelp{
    "There are two new puzzles every day, the same for everyone. They get harder from Monday to "
    "Sunday. Solve one on its day, or the next, to add to your streak. The first level of each "
    "puzzle teaches its rules.\nSolve is for lizard nurseries of your own and checking answers, "
    "Learn for the three searches, and Contest for setting and judging lighthouse puzzles.",
    "playing"};

void draw_keys(std::span<const KeyHelp> keys) {
  constexpr float kKeyColumn = 112;
  for (const KeyHelp& key : keys) {
    draw_text(ImGui::GetCursorScreenPos(), key.keys, Type::Label, palette().ink);
    ImGui::Indent(kKeyColumn);
    paragraph(key.action, Type::Small);
    ImGui::Unindent(kKeyColumn);
  }
}

}  // namespace

void draw_help(const Tab* tab, PageHost& host) {
  if (!begin_dialog(kHelpTitle, 560)) return;
  const ScreenHelp help = tab != nullptr ? tab->panels().help() : kHomeHelp;
  paragraphs(help.text);
  if (tab != nullptr) {
    heading("The rules");
    paragraph(tab->rules());
  }
  if (button("Read the guide", {.look = Look::Primary})) host.show_guide(help.guide);
  if (disclosure("Keys")) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 5);
    toggle("Single-key shortcuts", shortcuts_on());
    if (tab != nullptr) draw_keys(tab->keys());
    draw_keys(kSharedKeys);
    ImGui::PopStyleVar();
  }
  caption("Your work is kept in this browser, and nothing leaves it.");
  if (button("Licences", {.width = snug_width("Licences")})) host.show_licences();
  ImGui::EndPopup();
}

}  // namespace sightline::web
