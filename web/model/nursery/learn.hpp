#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/editor.hpp"
#include "web/model/nursery/lessons/rehearsal.hpp"
#include "web/model/nursery/watched_search.hpp"

namespace sightline::web::nursery {

/// The lessons. They change nothing in the document but its note of where the student is.
class Learn : public ModeOf<Scene> {
 public:
  explicit Learn(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;

  const LessonPlace& place() const { return editor_->document().preferences.lesson; }
  void go_to(const LessonPlace& place);
  /// Null on the list of lessons.
  const Lesson* lesson() const { return find_lesson(place().lesson); }
  /// From 0. The one after the last is the lesson's end.
  std::size_t step() const;
  bool at_end() const { return step() == lesson()->steps.size(); }

  /// Null until the step has been rehearsed.
  const Script* script() const { return script_ ? &*script_ : nullptr; }
  /// Whether the step has nothing left to do or predict.
  bool done() const { return done_; }
  /// How the prediction went. It has no title unless there was one.
  const Card& reply() const { return reply_; }
  void choose(std::size_t choice);
  void point_at(Square cell);
  /// Does the exercise, or gives its answer away.
  void carry_on();

  /// Null unless a search is on the board. The student may wind it as in Watch...
  WatchedSearch* search() { return stop_ && stop_->search ? &search_ : nullptr; }
  /// ...and so away from the step that the text is about.
  bool strayed() const;
  void return_to_step();

 private:
  void rehearse_step();
  Setup lesson_setup() const;
  void show(const Stop& stop);
  void reply_to(bool right, std::string_view answer);

  NurseryEditor* editor_;
  JobSlot job_;
  WatchedSearch search_;
  std::optional<Script> script_;
  /// It stays until the next step's is known, so that the panels do not come and go.
  std::optional<Stop> stop_;
  std::string failure_;
  bool done_ = false;
  Card reply_;
};

/// What follows the # of a link to a lesson on its own nursery: "lesson.bfs", or "lesson.bfs.3".
std::string lesson_link(const LessonPlace& place);
/// Goes there, if `fragment` is such a link.
bool follow_lesson_link(Editor& editor, std::string_view fragment);

}  // namespace sightline::web::nursery
