#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <utility>

#include "web/model/lizards/learn/learn.hpp"
#include "web/ui/lizards/panels.hpp"
#include "web/ui/toolkit/input.hpp"
#include "web/ui/toolkit/layout.hpp"
#include "web/ui/toolkit/mirror.hpp"
#include "web/ui/toolkit/text.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::lizards_page {
namespace {

using Exercise = Lesson::Exercise;

/// The panels of Learn mode. The lesson's text is beside the board, or on a phone right under it,
/// so that the whole board is in view.
class LearnPanels : public PanelsOf<NurseryEditor, Learn> {
 public:
  ScreenHelp help() const override {
    return {
        "Each lesson takes a search a step at a time, and asks you to predict what it will do. "
        "Its figures come from running the search, on the lesson's nursery or on your own.\nWatch "
        "runs any search freely, and Race compares all three.",
        "learning"};
  }
  Arrangement arrangement() const override { return Arrangement::Study; }

  void update() override {
    if (WatchedSearch* search = mode().search())
      search->tick(ImGui::GetIO().DeltaTime, kSpeeds.at(static_cast<std::size_t>(speed_)));
  }

  void use_board(const BoardInput& input) override {
    if (!input.pressed || mode().done()) return;
    mode().point_at(*input.pressed);
    leads_focus_ = mode().done();
    keep_drawing();
  }

  void draw_actions() override {
    if (mode().lesson() == nullptr) return draw_list();
    if (!on_phone()) draw_lesson();
  }

  void draw_tools() override {
    ImGui::Spacing();
    if (LessonPlace place = mode().place(); toggle("Use my nursery", place.on_my_nursery))
      mode().go_to(place);
    if (mode().place().on_my_nursery)
      caption("The lessons take its trees and its number of lizards. Change them in Solve.");
    if (mode().lesson() == nullptr) return;
    if (button("All lessons", {.width = shared_width(2)})) open({});
    ImGui::SameLine();
    if (button("Copy link")) editor().share();
  }

  bool has_results() const override {
    return search_has_begun() || editor().walk().ready() || editor().has_proof();
  }

  void draw_results() override {
    draw_proof(editor());
    if (!search_has_begun()) return;
    draw_search_tree(*mode().search());
    draw_search_state(*mode().search());
  }

  float footer_height(float width) const override {
    if (mode().search() != nullptr) return transport_height(width);
    return on_phone() && mode().lesson() != nullptr ? kControlHeight : 0;
  }

  void draw_footer() override {
    if (on_phone() && mode().lesson() != nullptr) draw_lesson();
    WatchedSearch* search = mode().search();
    if (search == nullptr) return;
    draw_transport(*search, speed_);
    if (search->playing()) keep_drawing();
  }

 private:
  bool search_has_begun() const {
    return mode().search() != nullptr && mode().search()->position() > 0;
  }

  void draw_lesson() {
    const mirror::Group group("group", "Lesson");
    if (mode().at_end()) {
      draw_end();
    } else {
      draw_step();
    }
  }

  void open(std::string_view lesson, std::size_t step = 0) {
    mode().go_to(
        {std::string(lesson), static_cast<std::uint32_t>(step), mode().place().on_my_nursery});
    leads_focus_ = true;
    reveal_board();
  }

  /// Gives the focus to the control that was just drawn, if the student has just moved on in the
  /// lesson. Then Enter does whatever comes next.
  void offer_focus() {
    if (std::exchange(leads_focus_, false)) focus_last();
  }

  void draw_list() {
    heading("Lessons");
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    const Lesson* chosen = nullptr;
    for (const Lesson& lesson : lessons()) {
      if (list_row({.title = lesson.title, .detail = lesson.about})) chosen = &lesson;
      offer_focus();
    }
    ImGui::PopStyleVar();
    if (chosen != nullptr) open(chosen->id);
  }

  void draw_step() {
    const Lesson& lesson = *mode().lesson();
    const std::size_t step = mode().step();
    heading(fmt::format("{}: step {} of {}", lesson.title, step + 1, lesson.steps.size()));
    paragraph(lesson.steps[step].title, Type::Title);
    const bool done = mode().done();
    if (const PreparedStep* prepared = mode().prepared()) {
      // On a phone, the reply takes the place of the text, to be in view with the board.
      if (!done || !on_phone() || prepared->exercise == Exercise::None) paragraphs(prepared->say);
      if (prepared->exercise != Exercise::Do && !prepared->prompt.empty())
        paragraph(prepared->prompt, Type::Strong);
      if (done) {
        draw_outcome(*prepared);
      } else {
        draw_exercise(*prepared);
      }
    } else {
      caption(editor().view().card.detail);
    }
    if (mode().strayed() && button("Wind the search back to this step")) mode().return_to_step();
    const bool back = button("Previous", {.width = shared_width(2), .enabled = step > 0});
    ImGui::SameLine();
    const bool next = button("Next", {.look = done ? Look::Primary : Look::Plain});
    if (done) offer_focus();
    if (back || next) open(lesson.id, next ? step + 1 : step - 1);
  }

  void draw_exercise(const PreparedStep& prepared) {
    if (prepared.exercise == Exercise::Point) {
      caption(press_advice(by_touch() ? "a cell." : "a cell, or use the arrow keys and Enter."));
      if (button("Show me")) mode().carry_on();
    } else if (prepared.exercise == Exercise::Do) {
      if (button(prepared.prompt, {.look = Look::Primary})) mode().carry_on();
    }
    for (std::size_t choice = 0; choice < prepared.choices.size(); ++choice) {
      if (button(prepared.choices[choice], {.look = Look::Chosen})) mode().choose(choice);
      offer_focus();
    }
    offer_focus();
    leads_focus_ = mode().done();
    if (mode().done()) reveal_board();
  }

  void draw_outcome(const PreparedStep& prepared) {
    if (!mode().reply().title.empty()) draw_card(mode().reply());
    if (prepared.exercise == Exercise::Do) paragraph(prepared.prompt, Type::Strong);
    paragraphs(prepared.then);
  }

  void draw_end() {
    const Lesson& lesson = *mode().lesson();
    draw_card(editor().view().card);
    const bool last = &lesson == &lessons().back();
    const Lesson& following = last ? lessons().front() : *(&lesson + 1);
    const bool onward =
        button(last ? "Back to the lessons" : fmt::format("Next: {}", following.title),
               {.look = Look::Primary});
    offer_focus();
    if (onward) open(last ? "" : following.id);
    if (button("Again, on my nursery")) {
      mode().go_to({std::string(lesson.id), 0, true});
      leads_focus_ = true;
    }
  }

  std::uint64_t speed_ = 1;
  bool leads_focus_ = false;
};

}  // namespace

std::unique_ptr<ModePanels> learn_mode_panels() {
  return std::make_unique<LearnPanels>();
}

}  // namespace sightline::web::lizards_page
