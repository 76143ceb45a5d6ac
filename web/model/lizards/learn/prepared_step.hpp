#pragma once

// A worker runs the searches of a lesson's step before the student sees it. So each sentence has
// its numbers, the right answer is the search's own, and it is known if the step cannot happen on
// this nursery.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "web/model/jobs/job.hpp"
#include "web/model/lizards/learn/lesson.hpp"

namespace sightline::web::lizards_page {

/// What is on the board before or after the exercise in a lesson's step.
struct BoardState {
  /// How many lizards the task asks for.
  std::uint32_t lizards = 0;
  std::optional<Lesson::Search> search{};
  /// The step of the search that is shown.
  std::uint64_t step = 0;
  /// The lizards to show if there is no search.
  std::vector<Square> placement{};
};

/// A lesson's step as it goes on one nursery, with the facts filled into its sentences.
struct PreparedStep {
  /// The board before the exercise.
  BoardState before;
  /// The board after the exercise.
  BoardState after;
  std::string say;
  Lesson::Exercise exercise = Lesson::Exercise::None;
  std::string prompt;
  std::vector<std::string> choices;
  std::size_t right_choice = 0;
  Square right_cell;
  std::string then;
};

/// Runs the step's searches, for a bounded amount of work. `task` must have no given lizards.
PreparedStep prepare_step(const Lesson::Step& step, const lizards::Task& task,
                          const lizards::SearchOptions& options);

struct StepRequest {
  std::string lesson;
  std::uint32_t step = 0;
  lizards::Task task;
  lizards::SearchOptions options;
};

/// Runs `prepare_step` in a worker, for one step of a lesson.
struct LessonStepJob : JobKind<StepRequest, PreparedStep> {
  static std::unique_ptr<Job> make(Request request);
};

}  // namespace sightline::web::lizards_page
