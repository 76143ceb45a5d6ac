#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/editor.hpp"
#include "web/model/lizards/learn/prepared_step.hpp"
#include "web/model/lizards/watch/watched_search.hpp"

namespace sightline::web::lizards_page {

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
  /// The index of the step on show. It is the number of steps once the lesson has ended.
  std::size_t step() const;
  bool at_end() const { return step() == lesson()->steps.size(); }

  /// Null until a worker has prepared the step.
  const PreparedStep* prepared() const { return prepared_ ? &*prepared_ : nullptr; }
  /// Whether the step has nothing left to do or predict.
  bool done() const { return done_; }
  /// Whether the student's prediction was right. It has no title if they made none.
  const Card& reply() const { return reply_; }
  void choose(std::size_t choice);
  void point_at(Square cell);
  /// Does the exercise, or gives its answer away.
  void carry_on();

  /// Null unless the step has a search on the board, which the student may move through as in
  /// Watch.
  WatchedSearch* search() { return state_ && state_->search ? &search_ : nullptr; }
  /// Whether the student has moved the search away from the point that the text is about.
  bool strayed() const;
  void return_to_step();

 private:
  void prepare_current_step();
  Setup lesson_setup() const;
  void show(const BoardState& stop);
  void reply_to(bool right, std::string_view answer);

  NurseryEditor* editor_;
  JobSlot job_;
  WatchedSearch search_;
  std::optional<PreparedStep> prepared_;
  /// What is on the board. It stays until the next step's is known, so that the panels do not come
  /// and go.
  std::optional<BoardState> state_;
  std::string failure_;
  bool done_ = false;
  Card reply_;
};

/// What follows the # of a link to a lesson on its own nursery: "lesson.bfs", or "lesson.bfs.3".
std::string lesson_link(const LessonPlace& place);
/// Goes there, if `fragment` is such a link.
bool follow_lesson_link(Editor& editor, std::string_view fragment);

}  // namespace sightline::web::lizards_page
