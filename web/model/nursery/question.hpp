#pragma once

// "What happens next?", for the textbook searches, whose steps can be reasoned out.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "web/model/nursery/moment.hpp"
#include "web/model/nursery/setup.hpp"

namespace sightline::web::nursery {

struct Question {
  std::string prompt;
  std::vector<std::string> options{};
  bool wants_cell = false;  ///< Pointing at a cell is an answer too.

  std::vector<Square> right_cells{};
  std::optional<std::size_t> right_option{};
  std::string solution{};  ///< Completes "Not so: ".

  std::string reply{};  ///< Empty until it is answered.
  bool right = false;
};

/// The kind of step that an algorithm is asked about. DFS is asked about every step.
std::optional<Milestone> asked_about(Algorithm algorithm);

/// The question whose answer is `next`. There is none about the end of BFS or SA, or about children
/// that are not shown.
std::optional<Question> question_about(const Moment& next, const Setup& setup);

}  // namespace sightline::web::nursery
