#include "web/model/lizards/judge/answer_fit.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "core/lizards/marking/answer_names.hpp"
#include "core/text/text_reader.hpp"
#include "web/model/lizards/judge/judge.hpp"

namespace sightline::web::lizards_page {
namespace {

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

/// The words and numbers that set a file's name apart: "a" and "7" for "A_output-07.txt". The "
/// (2)" that a browser or the Library adds to a repeated name is left out.
std::vector<std::string> marks_in(std::string_view file_name) {
  constexpr std::array<std::string_view, 9> kCommonWords{"input",  "output", "in",     "out", "txt",
                                                         "answer", "case",   "pasted", "text"};
  std::string name = lower_case(std::string(file_name));
  if (const std::size_t open = name.rfind(" ("); open != std::string::npos) {
    name.erase(open, name.find(')', open) - open);
  }
  const auto is_letter = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
  };
  std::vector<std::string> marks;
  for (auto at = name.begin(); at != name.end();) {
    const bool number = is_digit(*at);
    const auto end = std::find_if_not(at, name.end(), number ? is_digit : +is_letter);
    std::string mark(at, end);
    at = mark.empty() ? at + 1 : end;
    while (number && mark.size() > 1 && mark.front() == '0') mark.erase(0, 1);
    if (!mark.empty() && std::ranges::count(kCommonWords, mark) == 0) marks.push_back(mark);
  }
  return marks;
}

/// The last number among the marks of a name. Empty if there is none.
std::string last_number(const std::vector<std::string>& marks) {
  const auto found = std::find_if(marks.rbegin(), marks.rend(),
                                  [](const std::string& mark) { return is_digit(mark.front()); });
  return found == marks.rend() ? "" : *found;
}

}  // namespace

std::optional<Nursery> board_of(const File& answer) {
  for (const std::string& text : {answer.text, "OK\n" + answer.text}) {
    if (auto read = read_any_answer(text, 1).value) return std::move(read->board);
  }
  return std::nullopt;
}

AnswerFit fit_of(std::string_view answer_name, const std::optional<Nursery>& board,
                 std::string_view input_name, const lizards::Task* task) {
  const std::vector<std::string> of_answer = marks_in(answer_name);
  const std::vector<std::string> of_input = marks_in(input_name);
  const std::string number = last_number(of_answer);
  const std::string inputs_number = last_number(of_input);
  const auto is_in_answer = [&](const std::string& mark) {
    return std::ranges::count(of_answer, mark) > 0;
  };
  AnswerFit fit;
  fit.graders_name = std::ranges::any_of(lizards::answer_names(input_name), [&](const auto& name) {
    return equals_ignoring_case(name, answer_name);
  });
  fit.other_number = !number.empty() && !inputs_number.empty() && number != inputs_number;
  // "student3.txt" is no sign of answering "input3.txt", unless it also calls itself an output.
  const bool says_so = lower_case(std::string(answer_name)).find("out") != std::string::npos ||
                       fit.graders_name || !board;
  fit.own_name = says_so && !fit.other_number && !of_input.empty() &&
                 (!inputs_number.empty() ? number == inputs_number
                                         : std::ranges::all_of(of_input, is_in_answer));
  fit.side_fits = !board || (task != nullptr && board->rows() == task->nursery.rows());
  fit.same_trees = board && task != nullptr && same_trees(*board, task->nursery);
  fit.same_task = fit.same_trees && count_of(*board, Cell::Lizard) == task->lizards;
  return fit;
}

}  // namespace sightline::web::lizards_page
