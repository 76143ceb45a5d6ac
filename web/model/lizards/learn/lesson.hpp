#pragma once

// The lessons of assets/lessons. docs/reference/lessons.md has their format.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::web::lizards_page {

struct Lesson {
  /// A lesson's command that starts a textbook search.
  struct Search {
    lizards::Algorithm algorithm = lizards::Algorithm::Dfs;
    lizards::Pruning pruning{};
    lizards::Schedule schedule{};

    friend bool operator==(const Search&, const Search&) = default;
  };
  /// A lesson's command that runs the search on to the next event that `until` accepts, or by
  /// `steps` steps.
  struct Run {
    bool (*until)(const lizards::Event& event) = nullptr;
    std::uint64_t steps = UINT64_MAX;
  };
  /// A lesson's command that saves the search's present figures as `Facts`, with `name` as their
  /// prefix.
  struct SaveFacts {
    std::string_view name;
  };
  /// A lesson's command that fills the nursery, and from then on asks for more lizards than can
  /// fit.
  struct Overfill {};
  using Command = std::variant<Search, Run, SaveFacts, Overfill>;

  /// A sentence with the names of facts in braces. It is said only if its condition holds.
  struct Sentence {
    std::string_view condition;
    std::string_view text;
  };

  /// What the student does in a step: nothing, press a button, choose an answer, point at a cell,
  /// or walk through a proof.
  enum class Exercise : std::uint8_t { None, Do, Choose, Point, Walk };

  /// One step of a lesson. Each starts its searches afresh, so that a link can lead to any step.
  struct Step {
    std::string_view title;
    /// The commands that run before the student does the step's exercise.
    std::vector<Command> before{};
    /// The commands that run once the student has done the step's exercise.
    std::vector<Command> after{};
    /// A condition for `Facts::hold`. If it is false, the step has no exercise, and shows only the
    /// sentences in `instead`.
    std::string_view needs{};
    std::vector<Sentence> say{};
    Exercise exercise = Exercise::None;
    std::string_view prompt{};
    /// The answers to choose from. The first whose condition holds is right.
    std::vector<Sentence> choices{};
    /// What is said after the exercise.
    std::vector<Sentence> then{};
    std::vector<Sentence> instead{};
  };

  std::string_view id;
  std::string_view title;
  std::string_view about;
  lizards::Task task;
  std::vector<Step> steps;
};

/// Parses a lesson's file. The lesson's `string_view`s point into `text`, which must outlive it.
Parsed<Lesson> read_lesson(std::string_view text);

/// All the lessons, in the order of their files' names.
std::span<const Lesson> lessons();
/// The lesson with this id, or null if there is none.
const Lesson* find_lesson(std::string_view id);

}  // namespace sightline::web::lizards_page
