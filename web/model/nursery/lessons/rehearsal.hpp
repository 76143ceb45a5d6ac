#pragma once

// A worker runs a step's searches before the student sees it. So each sentence has its numbers, the
// right answer is the search's own, and a step that cannot happen on this nursery is known.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "web/model/job.hpp"
#include "web/model/nursery/core_fields.hpp"
#include "web/model/nursery/lessons/lesson.hpp"

namespace sightline::web::nursery {

/// What is on the board at one point of a step.
struct Stop {
  std::uint32_t lizards = 0;  ///< That the task asks for.
  std::optional<Lesson::Search> search{};
  std::uint64_t step = 0;           ///< Of the search.
  std::vector<Square> placement{};  ///< If there is no search.
};

/// A step as it goes on one nursery.
struct Script {
  Stop before;  ///< Before the exercise, and after it.
  Stop after;
  std::string say;
  Lesson::Exercise exercise = Lesson::Exercise::None;
  std::string prompt;
  std::vector<std::string> choices;
  std::size_t right_choice = 0;
  Square right_cell;
  std::string then;
};

/// Its work is bounded. `task` has no given lizards.
Script rehearse(const Lesson::Step& step, const lizards::Task& task,
                const lizards::SearchOptions& options);

struct RehearsalRequest {
  std::string lesson;
  std::uint32_t step = 0;
  lizards::Task task;
  lizards::SearchOptions options;
};

inline constexpr std::string_view kRehearsalJob = "nursery lesson";  ///< Reports a Script.
std::unique_ptr<Job> make_rehearsal_job(std::string_view request);

// clang-format off
void fields(auto& archive, Lesson::Search& v) { archive(v.algorithm, v.pruning, v.schedule); }
void fields(auto& archive, Stop& v) { archive(v.lizards, v.search, v.step, v.placement); }
void fields(auto& archive, RehearsalRequest& v) { archive(v.lesson, v.step, v.task, v.options); }
// clang-format on

void fields(auto& archive, Script& v) {
  archive(v.before, v.after, v.say, v.exercise, v.prompt, v.choices, v.right_choice, v.right_cell,
          v.then);
}

}  // namespace sightline::web::nursery
