#include <fmt/format.h>

#include <algorithm>

#include "core/lighthouses/contest/report.hpp"
#include "core/text/safe_text.hpp"
#include "web/model/lighthouses/document/opening.hpp"
#include "web/model/lighthouses/exam/exam.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lighthouses/judge/entry_list.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

std::string on_one_line(std::string text) {
  std::ranges::replace(text, '\n', ' ');
  return text;
}

/// The names of the first few entries with that verdict.
std::string names_with(const lighthouses::Contest& contest, Verdict verdict) {
  constexpr std::size_t kMost = lighthouses::kMostUsualEntries;
  const std::size_t count = contest.count(verdict);
  std::string text;
  for (std::size_t index = 0, named = 0; named < std::min(count, kMost); ++index) {
    if (contest.verdict(index) != verdict) continue;
    text.append(named++ == 0 ? "" : ", ") += printable(contest.entries()[index].name.substr(0, 60));
  }
  return count > kMost ? fmt::format("{} and {} more", text, grouped(count - kMost)) : text;
}

class JudgePanels : public PanelsOf<SeaEditor, Judge> {
 public:
  ScreenHelp help() const override {
    return {
        "Open puzzle.txt and solution.txt, in any order, to see the exam's six parts. For parts 1 "
        "and 2, choose a lighthouse's number and press a cell.\nSingle entries can be dropped or "
        "pasted at any time, and each goes to the contest whose puzzle it answers. Choose one in "
        "the table to see its faults.",
        "organiser"};
  }

  void update() override {
    if (typed('j')) mode().choose_next(1);
    if (typed('k')) mode().choose_next(-1);
  }

  void use_board(const BoardInput& input) override {
    if (!input.pressed) return;
    Trial trial = mode().trial();
    trial.square = trial.square == input.pressed ? std::nullopt : input.pressed;
    mode().set_trial(trial);
  }

  void draw_actions() override {
    if (button("Open entries", {.look = Look::Primary, .icon = Icon::Open})) host().choose_files();
  }

  void draw_tools() override {
    if (!panels_stacked()) draw_six_parts();
    if (button("Make a practice exam"))
      return editor().context().open(new_exam(editor().context()));
    if (!mode().contest().entries().empty()) return draw_exports();
    if (button("Show a sample contest"))
      editor().context().open(example_document(editor().context()));
  }

  void draw_results() override {
    constexpr float kRoomForFaults = 116;
    constexpr float kStackedListHeight = 8.5F * 32;
    draw_card(editor().view().card);
    if (mode().most_answer_another_puzzle() &&
        button("Use their puzzle", {.look = Look::Primary})) {
      mode().use_their_puzzle();
    }
    draw_advice(mode().advice(), editor());
    if (const std::size_t more = mode().entries_elsewhere().size();
        more > 0 && button("Bring in " + tally(more, "entry", "entries"), {.look = Look::Chosen})) {
      mode().bring_in_entries();
    }
    if (const std::size_t copies = mode().copies();
        copies > 0 && button("Remove " + tally(copies, "duplicate"))) {
      mode().remove_copies();
    }
    if (panels_stacked()) draw_six_parts();
    if (mode().contest().entries().empty()) return;
    draw_entry_filters(mode());
    draw_entry_list(mode(), panels_stacked() ? kStackedListHeight
                                             : ImGui::GetContentRegionAvail().y -
                                                   ImGui::GetScrollY() - kRoomForFaults);
    draw_entry_tools();
    draw_faults();
  }

  void draw_footer() override {
    // On a phone, the answers about the cell that was just pressed go right under the board.
    if (on_phone() && mode().trial().square) return draw_trial_answers();
    const float width = std::min(ImGui::GetContentRegionAvail().x, 620.0F);
    const float margin = (ImGui::GetContentRegionAvail().x - width) / 2;
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(margin, 0);
    const bool any = !mode().rows().empty();
    ImGui::SetCursorScreenPos(corner + ImVec2(0, 2));
    if (icon_button("Previous entry", Icon::Back, Look::Plain, any)) mode().choose_next(-1);
    ImGui::SetCursorScreenPos(corner + ImVec2(width - kControlHeight, 2));
    if (icon_button("Next entry", Icon::Forward, Look::Plain, any)) mode().choose_next(1);

    std::string title = "The puzzle";
    std::string detail = "Choose an entry to see its board.";
    ImU32 ink = palette().muted;
    if (const auto entry = mode().chosen()) {
      const Verdict verdict = mode().contest().verdict(*entry);
      const auto& faults = mode().faults();
      title = printable(mode().contest().entries()[*entry].name.substr(0, 200));
      detail = faults.empty() ? "Correct." : as_sentence(faults.front().message);
      if (faults.size() > 1) detail += fmt::format(" (1 of {})", faults.size());
      ink = palette().of(tone_of(verdict));
    }
    const ImVec2 min = corner + ImVec2(kControlHeight + kGap, 0);
    const ImVec2 line{width - (2 * (kControlHeight + kGap)), 20};
    draw_text_in(min, min + line, title, Type::Strong, palette().ink, 0.5F);
    const ImVec2 below = min + ImVec2(0, line.y);
    if (!on_phone() || measure(detail, Type::Small).x <= line.x) {
      return draw_text_in(below, below + line, detail, Type::Small, ink, 0.5F);
    }
    // On a phone the list of faults is out of sight, so the first fault is wrapped and not cut
    // short.
    ImGui::SetCursorScreenPos({corner.x, below.y + line.y + 2});
    paragraph(detail, Type::Small, ink);
  }

  float footer_height(float /*width*/) const override {
    return mode().contest().entries().empty() && !(on_phone() && mode().trial().square) ? 0 : 57;
  }

 private:
  void draw_exports() const {
    const ButtonStyle half{.width = shared_width(2)};
    heading("Download");
    if (button("Winners", half)) mode().download_winners();
    ImGui::SameLine();
    if (button("Table (CSV)", half)) mode().download_table();
    if (button("All as one solution.txt")) mode().download_entries();
    if (button("Clear the entries")) mode().clear_entries();
  }

  void draw_trial_answers() const {
    const Trial& trial = mode().trial();
    const std::string remark = on_one_line(mode().trial_difficulty());
    paragraph("1. " + (remark.empty() ? fmt::format("A {} is not difficult, so nothing is printed.",
                                                    trial.number)
                                      : remark),
              Type::Small);
    paragraph(trial.square
                  ? fmt::format("2. Round {}, no ship may go on {}", to_string(*trial.square),
                                on_one_line(mode().trial_squares()))
                  : "2. Press a cell to see where a lighthouse on it allows no ship.",
              Type::Small);
  }

  void draw_six_parts() const {
    const lighthouses::Contest& contest = mode().contest();
    const mirror::Group group("group", "The exam's six parts");
    heading("The exam's six parts");
    Trial trial = mode().trial();
    if (stepper("Number", trial.number, 0, Cell::kLargestNumber)) mode().set_trial(trial);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 4);
    draw_trial_answers();
    if (contest.entries().empty()) {
      caption("Parts 3 to 6 need the entries.");
    } else {
      figure("3. For another puzzle", grouped(contest.count(Verdict::OtherPuzzle)));
      caption(contest.count(Verdict::OtherPuzzle) > 0 ? names_with(contest, Verdict::OtherPuzzle)
                                                      : lighthouses::kNoStrayEntries);
      figure("4. Wrong number of ships", grouped(contest.count(Verdict::ShipCount)));
      figure("5. Break adjacency rules", grouped(contest.count(Verdict::Adjacency)));
      figure("6. Correct", grouped(contest.count(Verdict::Correct)));
      caption(names_with(contest, Verdict::Correct));
    }
    ImGui::PopStyleVar();
    draw_assumption(editor());
  }

  void draw_entry_tools() const {
    const auto entry = mode().chosen();
    if (!entry) return;
    const Duplicate* duplicate = mode().duplicate_at(*entry);
    const bool replaces = duplicate != nullptr && !duplicate->same_grid;
    const float width = replaces ? shared_width(2) : 0;
    if (button("Remove entry", {.icon = Icon::Delete, .width = width}))
      return mode().remove(*entry);
    if (!replaces) return;
    ImGui::SameLine();
    const bool pressed = button(fmt::format("Replace entry {}", duplicate->earlier + 1));
    tip("Puts this entry in the place of the earlier one with the same name");
    if (pressed) mode().replace(*duplicate);
  }

  void draw_faults() const {
    if (mode().faults().empty()) return;
    heading("What is wrong");
    for (const Fault& fault : mode().faults()) paragraph(as_sentence(fault.message), Type::Small);
  }
};

}  // namespace

std::unique_ptr<ModePanels> judge_mode_panels() {
  return std::make_unique<JudgePanels>();
}

}  // namespace sightline::web::lighthouses_page
