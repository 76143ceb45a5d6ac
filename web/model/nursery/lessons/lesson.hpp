#pragma once

// The lessons of assets/lessons. docs/links.md has their format.

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lizards/nursery.hpp"
#include "core/lizards/search/search.hpp"

namespace sightline::web::nursery {

struct Lesson {
  /// Starts a textbook search.
  struct Search {
    lizards::Algorithm algorithm = lizards::Algorithm::Dfs;
    lizards::Pruning pruning{};
    lizards::Schedule schedule{};

    friend bool operator==(const Search&, const Search&) = default;
  };
  /// Takes the search to its next event of some kind, or on by so many steps.
  struct Run {
    bool (*until)(const lizards::Event& event) = nullptr;
    std::uint64_t steps = UINT64_MAX;
  };
  /// Keeps the search's facts under a name.
  struct Mark {
    std::string_view name;
  };
  /// Fills the nursery, and from then on asks for more lizards than can fit.
  struct Overfill {};
  using Command = std::variant<Search, Run, Mark, Overfill>;

  /// It has facts in braces, and is said only if its condition holds.
  struct Sentence {
    std::string_view condition;
    std::string_view text;
  };

  enum class Exercise : std::uint8_t { None, Do, Choose, Point, Walk };

  /// Each starts afresh, so that a link can lead to any.
  struct Step {
    std::string_view title;
    std::vector<Command> before{};  ///< Before the exercise, and after it.
    std::vector<Command> after{};
    std::string_view needs{};  ///< Where this fails, the step is only `instead`.
    std::vector<Sentence> say{};
    Exercise exercise = Exercise::None;
    std::string_view prompt{};
    std::vector<Sentence> choices{};  ///< The first that holds is right.
    std::vector<Sentence> then{};
    std::vector<Sentence> instead{};
  };

  std::string_view id;
  std::string_view title;
  std::string_view about;
  lizards::Task task;
  std::vector<Step> steps;
};

/// The lesson refers to `text`.
Parsed<Lesson> read_lesson(std::string_view text);

/// In the order of their files' names.
std::span<const Lesson> lessons();
/// Null if there is none.
const Lesson* find_lesson(std::string_view id);

}  // namespace sightline::web::nursery
