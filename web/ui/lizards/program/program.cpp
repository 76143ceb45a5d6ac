#include <fmt/format.h>

#include "core/text/safe_text.hpp"
#include "web/model/lizards/program/program.hpp"
#include "web/model/wording.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/table.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::CaseResult;

class ProgramPanels : public PanelsOf<NurseryEditor, Program> {
 public:
  ScreenHelp help() const override {
    return {
        "Your Python program runs here on every case of a practice suite, and gets the score that "
        "the grader would give. Its first mistake is made as small as it can be, and drawn.\nOpen "
        "the file again after an edit, to see what has changed. For Java, C++ or a module such as "
        "NumPy, use lizards test.",
        "student"};
  }
  Arrangement arrangement() const override { return Arrangement::Study; }

  void draw_actions() override {
    if (mode().tried() == nullptr) {
      if (button("Open my program", {.look = Look::Primary})) host().choose_files();
      return;
    }
    if (main_button(mode(), "Run again", 's', Look::Plain)) mode().run();
    if (on_phone()) draw_card(editor().view().card);
  }

  void draw_tools() override {
    if (const TriedProgram* tried = mode().tried()) {
      if (button("Open a new version", {.icon = Icon::Open})) host().choose_files();
      caption(tried->source.in_words());
    }
    heading("The next run");
    RunSettings next = mode().next();
    segmented({"Intro", "Course", "Contest"}, next.level);
    stepper("Seconds a case", next.seconds, 1, kMostSecondsACase);
    mode().set_next(next);
    caption(
        "Times in a browser are not the grader's: Python is slower here, and your teacher's suite "
        "and limit may differ.");
    draw_growth();
  }

  void draw_results() override {
    if (!on_phone() || mode().tried() == nullptr) draw_card(editor().view().card);
    if (mode().shown() == nullptr) return;
    for (const std::string& remark : mode().remarks()) paragraph(remark, Type::Small);
    const lizards::PracticeReport& report = mode().tried()->report;
    const TableInput used = table({.name = "Cases",
                                   .columns = {{"Case"}, {"Time", 72, 1}, {"Verdict", 116}},
                                   .rows = report.results.size(),
                                   .cells = [&](std::size_t row) { return cells_of(row); },
                                   .chosen = mode().chosen(),
                                   .most_height = 11.5F * kTableRowHeight});
    if (used.pressed) {
      mode().choose(used.pressed);
      reveal_board();
    }
    if (mode().chosen() && report.smallest && button("Show the shrunk mistake")) mode().choose({});
  }

  float footer_height(float /*width*/) const override {
    if (mode().shown() == nullptr) return 0;
    return on_phone() || mode().shown()->errors.empty() ? 132 : 280;
  }

  void draw_footer() override {
    const CaseResult& result = *mode().shown();
    paragraph(mode().shown_title(), Type::Strong);
    const bool refuted = result.mark.says_fail && result.placement;
    paragraph(as_sentence(printable(result.mark.reason)) + (refuted ? " It is on the board." : ""),
              Type::Small, result.is_right() ? palette().muted : palette().of(Tone::Bad));
    if (!result.errors.empty()) paragraph(result.errors, Type::Small);
    constexpr std::string_view kLabel = "Watch the textbook search";
    if (button(kLabel, {.width = snug_width(kLabel)})) mode().watch();
  }

 private:
  std::vector<TableCell> cells_of(std::size_t row) const {
    const CaseResult& result = mode().tried()->report.results[row];
    return {{fmt::format("{0}. {1}, {2} × {2}", row + 1, name_of(result.task.algorithm),
                         result.task.nursery.rows())},
            {lizards::format_seconds(result.seconds)},
            {(mode().has_changed(row) ? "now " : "") + std::string(name_of(result.mark.verdict)),
             result.is_right() ? Tone::Good : Tone::Bad}};
  }

  void draw_growth() const {
    if (mode().tried() == nullptr || mode().tried()->report.growth.empty()) return;
    const std::vector<lizards::Growth>& growth = mode().tried()->report.growth;
    heading("The longest time at each side");
    table({.name = "How the time grows",
           .columns = {{"Side"}, {"Yours", 96, 1}, {"Textbook", 104, 1}},
           .rows = growth.size(),
           .cells = [&](std::size_t row) {
             const lizards::Growth& each = growth[row];
             return std::vector<TableCell>{
                 {fmt::format("{} {}", name_of(each.algorithm), each.side)},
                 {each.time_in_words(), each.right < each.cases ? Tone::Bad : Tone::Neutral},
                 {each.textbook_time_in_words()}};
           }});
    caption("The textbook search is compiled, so compare how the two grow, and not their sizes.");
  }
};

}  // namespace

std::unique_ptr<ModePanels> program_mode_panels() {
  return std::make_unique<ProgramPanels>();
}

}  // namespace sightline::web::lizards_page
