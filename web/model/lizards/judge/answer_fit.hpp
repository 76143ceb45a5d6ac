#pragma once

// The signs by which an output file is matched to the input that it answers.

#include <optional>
#include <string_view>

#include "web/model/document/files.hpp"
#include "web/model/lizards/document/setup.hpp"

namespace sightline::web::lizards_page {

/// The board of an answer, even of one that has lost its OK line.
std::optional<Nursery> board_of(const File& answer);

struct AnswerFit {
  /// The grader would pair the two names, as it does output.txt and input.txt.
  bool graders_name = false;
  /// The names share a number or a word that sets them apart from other files: output7.txt and
  /// input7.txt, or A_output.txt and A.txt.
  bool own_name = false;
  /// Both names have a number, and the numbers differ.
  bool other_number = false;
  bool same_trees = false;
  /// The answer has the input's trees, and as many lizards as the input asks for.
  bool same_task = false;
  /// The answer's board is the input's size, or the answer has no board.
  bool side_fits = false;
};

/// How well the answer of that name and `board` fits an input. `task` is null if the input could
/// not be read.
AnswerFit fit_of(std::string_view answer_name, const std::optional<Nursery>& board,
                 std::string_view input_name, const lizards::Task* task);

}  // namespace sightline::web::lizards_page
