#include "web/model/lizards/learn/learn.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <utility>

#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

using Exercise = Lesson::Exercise;

constexpr std::string_view kLinkWord = "lesson";

/// Removes and returns the letters and digits at the start, and one full stop after them.
std::string_view take_word(std::string_view& text) {
  const std::string_view word{text.begin(), std::ranges::find_if(text, [](unsigned char letter) {
                                return std::isalnum(letter) == 0;
                              })};
  text.remove_prefix(word.size());
  if (text.starts_with('.')) text.remove_prefix(1);
  return word;
}

}  // namespace

Learn::Learn(NurseryEditor& editor)
    : editor_(&editor),
      job_(editor.host()),
      search_(editor.host(), [this] { editor_->scene_changed(); }) {
  prepare_current_step();
}

void Learn::document_changed() {
  if (!place().on_my_nursery) return;
  stop();
  state_.reset();
  prepare_current_step();
}

void Learn::stop() {
  if (has_search()) search_.pause();
}

void Learn::go_to(const LessonPlace& place) {
  Preferences preferences = editor_->document().preferences;
  const LessonPlace before = std::exchange(preferences.lesson, place);
  editor_->prefer(std::move(preferences));
  const bool same_nursery =
      place.lesson == before.lesson && place.on_my_nursery == before.on_my_nursery;
  stop();
  if (!same_nursery || lesson() == nullptr || at_end()) state_.reset();
  prepare_current_step();
}

std::size_t Learn::step() const {
  return std::min<std::size_t>(place().step, lesson()->steps.size());
}

Setup Learn::lesson_setup() const {
  if (!place().on_my_nursery) return Setup::of(lesson()->task);
  lizards::Task task = editor_->setup().task();
  std::ranges::replace(task.nursery.cells(), Cell::Lizard, Cell::Empty);
  return Setup::of(std::move(task));
}

void Learn::prepare_current_step() {
  job_.cancel();
  prepared_.reset();
  failure_.clear();
  done_ = false;
  reply_ = {};
  editor_->scene_changed();
  if (lesson() == nullptr || at_end()) return;
  const Setup setup = lesson_setup();
  job_.start<LessonStepJob>(
      StepRequest{place().lesson, place().step, setup.task(), setup.options()},
      [this](PreparedStep prepared) {
        prepared_ = std::move(prepared);
        done_ = prepared_->exercise == Exercise::None || prepared_->exercise == Exercise::Walk;
        show(done_ ? prepared_->after : prepared_->before);
      },
      [this](std::string_view reason) {
        failure_ = reason;
        editor_->text_changed();
      });
}

void Learn::show(const BoardState& state) {
  const bool started = state_ && state_->search == state.search && state_->lizards == state.lizards;
  state_ = state;
  editor_->scene_changed();
  if (!state.search) return;
  if (!started) {
    Setup setup = lesson_setup();
    setup.lizards = state.lizards;
    setup.algorithm = state.search->algorithm;
    setup.watch.textbook = true;
    setup.watch.pruning = state.search->pruning;
    setup.watch.schedule = state.search->schedule;
    search_.start(std::move(setup));
  }
  return_to_step();
}

bool Learn::strayed() const {
  return prepared_ && state_->search && search_.position() != state_->step;
}

void Learn::return_to_step() {
  search_.go_to(state_->step);
}

void Learn::carry_on() {
  if (prepared_ && !std::exchange(done_, true)) show(prepared_->after);
}

void Learn::reply_to(bool right, std::string_view answer) {
  reply_ = right ? Card{Tone::Good, "Right"} : Card{Tone::Bad, "Not quite", std::string(answer)};
  carry_on();
}

void Learn::choose(std::size_t choice) {
  if (!prepared_ || done_ || prepared_->exercise != Exercise::Choose) return;
  reply_to(choice == prepared_->right_choice,
           fmt::format("The answer is “{}”.", prepared_->choices.at(prepared_->right_choice)));
}

void Learn::point_at(Square cell) {
  if (!prepared_ || done_ || prepared_->exercise != Exercise::Point) return;
  reply_to(cell == prepared_->right_cell, fmt::format("You chose {}.", to_string(cell)));
}

Scene Learn::scene() const {
  if (lesson() == nullptr) return Scene(editor_->setup());
  if (!state_) return Scene(lesson_setup());
  const Exercise exercise = prepared_ ? prepared_->exercise : Exercise::None;
  Scene scene = state_->search ? search_.scene() : Scene(lesson_setup());
  // The proof that a task is impossible is shown only in the step that walks through it.
  scene.impossible = exercise == Exercise::Walk;
  scene.setup.lizards = state_->lizards;
  if (!state_->search && !scene.impossible) scene.show_search(state_->placement);
  if (exercise == Exercise::Point) scene.safe = lizards::safe_cells(scene.setup.board);
  return scene;
}

void Learn::describe(const Scene& /*scene*/, View& view) const {
  if (lesson() == nullptr) {
    view.card = {Tone::Neutral, "Lessons", "Each takes a few minutes, and runs the real searches."};
  } else if (at_end()) {
    view.card = {Tone::Good, "Lesson complete",
                 fmt::format("That was the last step of “{}”.", lesson()->title)};
  } else if (!failure_.empty()) {
    view.card = {Tone::Warning, "This step could not be run", as_sentence(failure_)};
  } else if (!prepared_) {
    view.card = Card::searching("The searches of this step are being run.");
  } else {
    view.card = {Tone::Neutral, std::string(lesson()->steps[step()].title),
                 prepared_->say + '\n' + prepared_->prompt};
    if (!done_ || prepared_->then.empty()) return;
    view.summary = (reply_.title.empty() ? "" : reply_.text() + '\n') + prepared_->then;
  }
}

std::string lesson_link(const LessonPlace& place) {
  const Lesson* lesson = find_lesson(place.lesson);
  if (lesson == nullptr) return std::string(kLinkWord);
  std::string link = fmt::format("{}.{}", kLinkWord, lesson->id);
  if (place.step == 0 || place.step >= lesson->steps.size()) return link;
  return fmt::format("{}.{}", link, place.step + 1);
}

bool follow_lesson_link(Editor& editor, std::string_view fragment) {
  if (take_word(fragment) != kLinkWord) return false;
  LessonPlace place{std::string(take_word(fragment))};
  std::uint32_t number = 1;
  std::from_chars(fragment.data(), fragment.data() + fragment.size(), number);
  if (const Lesson* lesson = find_lesson(place.lesson)) {
    if (number >= 1 && number <= lesson->steps.size()) place.step = number - 1;
  } else if (!place.lesson.empty()) {
    editor.host().notify(Tone::Warning,
                         "This link names no lesson. Here are those that there are.");
  }
  editor.set_mode(LearnMode);
  editor.in<Learn>()->go_to(place);
  return true;
}

}  // namespace sightline::web::lizards_page
