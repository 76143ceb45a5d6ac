#pragma once

// The quiz "What happens next?", which asks the student to predict a textbook search's next step.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "web/model/lizards/document/setup.hpp"
#include "web/model/lizards/watch/moment.hpp"

namespace sightline::web::lizards_page {

struct Question {
  std::string prompt;
  std::vector<std::string> options{};
  bool wants_cell = false;  ///< Whether the student may also answer by pointing at a cell.

  std::vector<Square> right_cells{};
  std::optional<std::size_t> right_option{};
  /// The right answer, in words that follow "Not so: " when the student is wrong.
  std::string solution{};

  /// What the student is told about their answer. Empty until they answer.
  std::string reply{};
  bool right = false;
};

/// The kind of step that the quiz asks about for `algorithm`. Nothing for DFS, where it asks about
/// every step.
std::optional<Milestone> asked_about(Algorithm algorithm);

/// The question whose answer is the step `next`. There is none about the end of BFS or annealing,
/// or about a board with too many children to show.
std::optional<Question> question_about(const Moment& next, const Setup& setup);

}  // namespace sightline::web::lizards_page
