#include "web/ui/app/print_dialog.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "web/ui/app/publish_dialog.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web {
namespace {

constexpr const char* kPrintTitle = "Print a sheet";

bool& is_wanted() {
  static bool wanted = false;
  return wanted;
}

}  // namespace

void PrintDialog::open() {
  is_wanted() = true;
}

bool PrintDialog::draw(const PuzzleType& type, Editor& editor) {
  if (std::exchange(is_wanted(), false)) {
    ImGui::OpenPopup(kPrintTitle);
    printed_ = false;
  }
  if (!begin_dialog(kPrintTitle, 420)) {
    printing_.stop();
    return false;
  }
  const Printable source = type.printable(editor);
  ImGui::BeginDisabled(printing_.busy());
  draw_options(type, source);
  ImGui::EndDisabled();
  if (printing_.busy()) {
    if (button("Cancel", {.look = Look::Chosen})) printing_.stop();
    caption(options_.fresh
                ? fmt::format("Making puzzle {} of {}…", printing_.made() + 1, options_.count)
                : "Working on it…");
  } else if (button("Print", {.look = Look::Primary})) {
    const auto print = [this, source] {
      printing_.start(source, options_, [this](std::string_view html) {
        host_->print(html);
        printed_ = true;
      });
    };
    if (options_.fresh) {
      print();
    } else {
      editor.publish(print);
    }
  }
  if (!printing_.refusal().empty()) verdict_card(Tone::Bad, "No sheet", printing_.refusal());
  draw_publish_dialog(editor);
  if (printed_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return true;
}

void PrintDialog::draw_options(const PuzzleType& type, const Printable& source) {
  segmented({"This puzzle", "New puzzles"}, options_.fresh);
  if (options_.fresh) {
    segmented({"Easy", "Medium", "Hard"}, options_.difficulty);
    const int shortest = type.game->smallest_side(options_.difficulty);
    options_.side = std::max(options_.side, shortest);
    stepper("Size", options_.side, shortest, game::kLargestSide);
    stepper("Puzzles", options_.count, 1, kMostPuzzlesOnASheet);
  }
  text_field("Title", options_.title);
  if (options_.fresh || source.may_answer) {
    toggle("Answers on another page", options_.with_answers);
  } else {
    caption("This is someone else's contest, so the sheet has no answer.");
  }
}

void copy_embed_code(const PuzzleType& type, Editor& editor, PageHost& host) {
  editor.publish(
      [&host, link = type.link_to_play(editor, false), title = type.printable(editor).title] {
        host.copy_embed(write_link(link), title);
      });
}

}  // namespace sightline::web
