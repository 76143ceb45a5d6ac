#include <algorithm>

#include "web/model/lighthouses/exam/exam.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lighthouses_page {
namespace {

class ExamPanels : public PanelsOf<SeaEditor, Exam> {
 public:
  ScreenHelp help() const override {
    return {
        "A practice exam's entries are made so that each usual mistake changes an answer. Open "
        "your Python program, and compare its output with the right one.\nFor parts 1 and 2, the "
        "page "
        "types the lighthouse that is framed on the board. Press a cell to move it.",
        "student"};
  }
  Arrangement arrangement() const override { return Arrangement::Study; }

  void use_board(const BoardInput& input) override {
    if (input.pressed) mode().set_trial({input.pressed, mode().last_run().trial.number});
  }

  void draw_actions() override {
    if (mode().last_run().source) {
      if (main_button(mode(), "Run again", 's', Look::Plain)) mode().run();
    } else if (button("Open my program", {.look = Look::Primary})) {
      host().choose_files();
    }
    draw_card(editor().view().card);
  }

  void draw_tools() override {
    const std::optional<Source> source = mode().last_run().source;
    if (source) {
      if (button("Open a new version", {.icon = Icon::Open})) host().choose_files();
      caption(source->in_words());
    }
    heading("The lighthouse for parts 1 and 2");
    Trial trial = mode().last_run().trial;
    if (stepper("Number", trial.number, 0, Cell::kLargestNumber)) mode().set_trial(trial);
    caption("Press a cell to move it. Its row, column and number are typed for your program.");
    if (button("Another practice exam"))
      editor().context().open(new_exam(editor().context(), source));
  }

  void draw_results() override {
    const mirror::Group group("group", "The key");
    heading("The key");
    paragraphs(mode().key(), Type::Small);
  }

  float footer_height(float /*width*/) const override {
    if (!mode().last_run().has_run) return 0;
    return on_phone() ? kControlHeight : 0.55F * ImGui::GetIO().DisplaySize.y;
  }

  void draw_footer() override {
    const ExamRun& run = mode().last_run();
    const auto draw_own = [&] {
      heading("Your output");
      paragraph(run.printed.empty() ? "Nothing was printed." : run.printed, Type::Small);
      if (!run.errors.empty()) paragraph(run.errors, Type::Small, palette().of(Tone::Bad));
      std::string typed = run.typed;
      std::ranges::replace(typed, '\n', ' ');
      caption("It was given: " + typed);
    };
    side_by_side(draw_own, [&] {
      heading("The right output");
      paragraph(mode().right_output(), Type::Small);
    });
  }
};

}  // namespace

std::unique_ptr<ModePanels> exam_mode_panels() {
  return std::make_unique<ExamPanels>();
}

}  // namespace sightline::web::lighthouses_page
