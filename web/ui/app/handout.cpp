#include "web/ui/app/handout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr const char* kTitle = "Print a sheet";

bool& is_wanted() {
  static bool wanted = false;
  return wanted;
}

}  // namespace

void PrintDialog::open() {
  is_wanted() = true;
}

void PrintDialog::draw(const PuzzleType& type, const Editor& editor) {
  if (std::exchange(is_wanted(), false)) {
    ImGui::OpenPopup(kTitle);
    printed_ = false;
  }
  if (!begin_dialog(kTitle, 420)) return printing_.stop();
  const Printable source = type.printable(editor);
  ImGui::BeginDisabled(printing_.busy());
  draw_order(source);
  ImGui::EndDisabled();
  if (printing_.busy()) {
    if (button("Cancel", {.look = Look::Chosen})) printing_.stop();
    caption(order_.fresh
                ? fmt::format("Making puzzle {} of {}…", printing_.made() + 1, order_.count)
                : "Working on it…");
  } else if (button("Print", {.look = Look::Primary})) {
    printing_.start(source, order_, [this](std::string_view html) {
      host_->print(html);
      printed_ = true;
    });
  }
  if (!printing_.refusal().empty()) verdict_card(Tone::Bad, "No sheet", printing_.refusal());
  if (printed_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void PrintDialog::draw_order(const Printable& source) {
  segmented({"This puzzle", "New puzzles"}, order_.fresh);
  if (order_.fresh) {
    segmented({"Easy", "Medium", "Hard"}, order_.difficulty);
    const int shortest = source.shortest_side.at(static_cast<std::size_t>(order_.difficulty));
    order_.side = std::max(order_.side, shortest);
    stepper("Size", order_.side, shortest, kLongestFreshSide);
    stepper("Puzzles", order_.count, 1, kMostPuzzlesOnASheet);
  }
  text_field("Title", order_.title);
  if (order_.fresh || source.may_answer) {
    toggle("Answers on another page", order_.with_answers);
  } else {
    caption("This is someone else's contest, so the sheet has no answer.");
  }
}

void copy_embed_code(const PuzzleType& type, const Editor& editor, PageHost& host) {
  editor.publish(
      [&host, link = type.link_to_play(editor, false), title = type.printable(editor).title] {
        host.copy_embed(write_link(link), title);
      });
}

}  // namespace sightline::web
