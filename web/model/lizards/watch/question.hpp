#pragma once

// "What happens next?", for the textbook searches, whose steps can be reasoned out.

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
  bool wants_cell = false;  ///< Pointing at a cell is an answer too.

  std::vector<Square> right_cells{};
  std::optional<std::size_t> right_option{};
  /// What really happens, in words that complete "Not so: ".
  std::string solution{};

  std::string reply{};  ///< Empty until it is answered.
  bool right = false;
};

/// The kind of step that an algorithm is asked about. DFS is asked about every step.
std::optional<Milestone> asked_about(Algorithm algorithm);

/// The question whose answer is `next`. There is none about the end of BFS or SA, or about children
/// that are not shown.
std::optional<Question> question_about(const Moment& next, const Setup& setup);

}  // namespace sightline::web::lizards_page
