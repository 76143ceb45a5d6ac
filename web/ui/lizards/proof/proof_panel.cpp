// The panel that says why a task is impossible, and steps through the proof.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/tree_view.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

/// Draws the buttons that step through the proof. None is ever disabled, since that would take the
/// focus from a student who has reached an end.
void draw_buttons(ProofWalk& walk) {
  const auto offer = [&](bool pressed, char key, void (ProofWalk::*move)()) {
    if (!pressed && !typed(key)) return;
    (walk.*move)();
    reveal_board();
  };
  const bool has_cases = walk.cases() > 1;
  offer(icon_button(has_cases ? "Previous case" : "Start of the proof", Icon::First, Look::Plain),
        'k', has_cases ? &ProofWalk::previous_case : &ProofWalk::to_start);
  ImGui::SameLine();
  offer(icon_button("Previous step", Icon::Back, Look::Plain), 'b', &ProofWalk::back);
  ImGui::SameLine();
  const float width = ImGui::GetContentRegionAvail().x - kControlHeight - kGap;
  offer(button("Next step", {.look = walk.at_end() ? Look::Plain : Look::Primary, .width = width}),
        'n', &ProofWalk::next);
  ImGui::SameLine();
  offer(icon_button(has_cases ? "Next case" : "End of the proof", Icon::Last, Look::Plain), 'j',
        has_cases ? &ProofWalk::next_case : &ProofWalk::to_end);
}

/// Draws the proof's running total as a bar. The whole bar stands for the lizards that are wanted,
/// so a total that refutes a case never fills it.
void draw_total(const ProofWalk& walk) {
  constexpr float kHeight = 8;
  figure("Running total", fmt::format("{} of {}", walk.total(), walk.wanted()));
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, kHeight});
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(min, max, palette().line, kHeight / 2);
  if (walk.share() == 0) return;
  list.AddRectFilled(min, {std::lerp(min.x, max.x, walk.share()), max.y}, palette().accent,
                     kHeight / 2);
}

void draw_step(const ProofWalk& walk) {
  if (walk.has_total()) draw_total(walk);
  const mirror::Group step(mirror::add("div", "proof step")
                               .is("group", "This step of the proof")
                               .set("aria-live", "polite"));
  if (const std::string opening = walk.opening(); !opening.empty()) {
    paragraph(opening, Type::Strong);
  }
  if (walk.at_start()) {
    caption(walk.sentence());
  } else {
    paragraph(walk.sentence());
  }
}

}  // namespace

void draw_walk(ProofWalk& walk) {
  if (!walk.ready()) return;
  const mirror::Group group("group", "The proof");
  heading("Walk through the proof");
  draw_buttons(walk);
  draw_step(walk);
  if (const std::string key = walk.key(); !key.empty()) caption(key);
}

void draw_cases(ProofWalk& walk) {
  constexpr float kRowHeight = 52;
  constexpr std::size_t kMostRows = 5;
  if (walk.cases() < 2) return;
  heading("Tree of cases");
  const auto rows = static_cast<float>(std::min(walk.cases(), kMostRows));
  const FoldedTree& tree =
      walk.folded(tree_room(rows * kRowHeight, fmt::format("{0},{0}", walk.side())));
  if (const auto chosen = tree_view("Tree of cases", tree)) walk.choose(tree.items[*chosen].node);
  caption(
      "A fork tries a lizard at row, column, and none there; or it takes one part, and then the "
      "rest. A triangle stands for so many cases.");
}

void draw_proof(NurseryEditor& editor) {
  ProofWalk& walk = editor.walk();
  const std::string reason = walk.reason();
  if (!reason.empty() && editor.view().card.detail.find(reason) == std::string::npos) {
    paragraph(reason);
  }
  if (walk.busy() && button("Stop looking", {.look = Look::Chosen})) walk.stop();
  // On a phone, these controls are right under the board instead.
  if (!on_phone()) draw_walk(walk);
  if (editor.proving()) {
    if (button("Stop writing the proof", {.look = Look::Chosen})) editor.stop_proving();
  } else if (editor.has_proof()) {
    if (button("Download the proof", {.icon = Icon::Save})) editor.download_proof();
    tip("Save input.txt too, and check it with: lizards-check input.txt proof.txt");
  }
  draw_cases(walk);
}

}  // namespace sightline::web::lizards_page
