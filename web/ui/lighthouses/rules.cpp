// The controls that show and change a contest's rules, which several modes share.

#include "web/model/lighthouses/set/set.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {

void draw_rule_fields(Rules& rules, int cells) {
  if (bool any = !rules.ships; toggle("Any number of ships", any)) {
    rules.ships = any ? std::nullopt : std::optional(usual_fleet_on(cells));
  }
  if (rules.ships) stepper("Ships", *rules.ships, 0, cells);
  toggle("Every ship is lit", rules.lit);
  tip("Each ship must share a row or column with a lighthouse");
}

void draw_advice(std::span<const Advice> advice, SeaEditor& editor) {
  for (const Advice& each : advice) {
    if (button(offer_of(each))) editor.propose({each.ships, each.lit});
  }
}

void draw_assumption(SeaEditor& editor) {
  const std::string assumption = assumption_about(editor.document());
  if (assumption.empty()) return;
  caption(assumption);
  if (button("Change the rules…")) editor.propose(Rules::of(editor.puzzle()));
}

void draw_rules_dialog(SeaEditor& editor) {
  if (!begin_dialog_while(editor.proposal().has_value(), "The rules of this puzzle", 420)) {
    return editor.drop_proposal();
  }
  Rules rules = editor.proposal()->rules;
  draw_rule_fields(rules, static_cast<int>(editor.puzzle().sea.cells().size()));
  if (rules != editor.proposal()->rules) editor.propose(rules);
  draw_card(editor.proposal()->effect);
  const float half = shared_width(2);
  if (button("Keep the rules", {.width = half})) editor.drop_proposal();
  ImGui::SameLine();
  if (button(
          "Change the rules",
          {.look = Look::Primary, .width = half, .enabled = rules != Rules::of(editor.puzzle())})) {
    editor.accept_proposal();
  }
  ImGui::EndPopup();
}

}  // namespace sightline::web::lighthouses_page
