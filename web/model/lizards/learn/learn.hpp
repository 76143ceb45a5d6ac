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

/// Learn: the mode that runs the lessons. It changes nothing in the document but the record of
/// where the student is.
class Learn : public ModeOf<Scene> {
 public:
  explicit Learn(NurseryEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;
  bool busy() const override { return has_search() && search_.busy(); }
  void stop() override;

  const LessonPlace& place() const { return editor_->document().preferences.lesson; }
  void go_to(const LessonPlace& place);
  /// The lesson that is open. Null while the list of lessons is shown.
  const Lesson* lesson() const { return find_lesson(place().lesson); }
  /// The index of the step on show. It is the number of steps once the lesson has ended.
  std::size_t step() const;
  bool at_end() const { return step() == lesson()->steps.size(); }

  /// The text and the boards of the step on show. Null until a worker has run the step's searches.
  const PreparedStep* prepared() const { return prepared_ ? &*prepared_ : nullptr; }
  /// Whether the lesson's step has no exercise left to do.
  bool done() const { return done_; }
  /// A card that says whether the student's prediction was right. Its title is empty if they made
  /// none.
  const Card& reply() const { return reply_; }
  void choose(std::size_t choice);
  void point_at(Square cell);
  /// Finishes the step's exercise, whether or not the student has answered, and shows the board as
  /// it is afterwards.
  void carry_on();

  /// The search on the board, which the student may move through as in Watch mode. Null if the
  /// lesson's step has none.
  WatchedSearch* search() { return has_search() ? &search_ : nullptr; }
  /// Whether the student has moved the search away from the point that the text is about.
  bool strayed() const;
  void return_to_step();

 private:
  bool has_search() const { return state_ && state_->search; }
  void prepare_current_step();
  Setup lesson_setup() const;
  void show(const BoardState& state);
  void reply_to(bool right, std::string_view answer);

  NurseryEditor* editor_;
  JobSlot job_;
  WatchedSearch search_;
  std::optional<PreparedStep> prepared_;
  /// What is on the board. It stays until the next step's board is known, so that the panels do not
  /// come and go.
  std::optional<BoardState> state_;
  std::string failure_;
  bool done_ = false;
  Card reply_;
};

/// What follows the # of a link to a lesson on its own nursery: "lesson.bfs", or "lesson.bfs.3".
std::string lesson_link(const LessonPlace& place);
/// If `fragment` is a link to a lesson, such as "lesson.bfs.3", opens that lesson and returns true.
bool follow_lesson_link(Editor& editor, std::string_view fragment);

}  // namespace sightline::web::lizards_page
