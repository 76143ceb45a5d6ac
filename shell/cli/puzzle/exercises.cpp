// What `puzzle` does with no command: the six exercises of the exam that set the lighthouse task.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/cli/puzzle/commands.hpp"
#include "shell/io/console.hpp"
#include "shell/io/input.hpp"
#include "shell/io/json.hpp"

namespace sightline::cli {
namespace {

using namespace lighthouses;

/// Reads numbers from standard input, on one line or several. At a terminal it prompts, and asks
/// again after a bad value; from a pipe a bad value is a `Refusal`.
class Questions {
 public:
  /// With `quiet`, prompts go to standard error, and leave standard output to the result.
  explicit Questions(bool quiet) : quiet_(quiet) {}

  /// Reads a whole number from `least` to `most`. `what` names it in the prompt, such as "Row".
  int ask(std::string_view what, int least, int most);

 private:
  /// The next word of standard input, or an empty string at the end of the input.
  std::string next_word(std::string_view prompt);
  bool read_line();

  bool quiet_;
  std::string unread_;
  std::size_t line_ = 0;
};

int Questions::ask(std::string_view what, int least, int most) {
  const std::string expected = fmt::format("expected a whole number from {} to {}", least, most);
  while (true) {
    const std::string word = next_word(fmt::format("{} ({} to {}): ", what, least, most));
    if (word.empty()) {
      throw Refusal(locate("-", {std::max<std::size_t>(line_, 1),
                                 fmt::format("{} is missing; {}", what, expected)}));
    }
    const auto number = whole_number(word);
    if (number && std::cmp_greater_equal(*number, least) && std::cmp_less_equal(*number, most)) {
      return static_cast<int>(*number);
    }
    const std::string complaint = fmt::format("{} is {}; {}", what, excerpt(word), expected);
    if (!is_terminal(stdin)) throw Refusal(locate("-", {line_, complaint}));
    tell(complaint);
    unread_.clear();
  }
}

std::string Questions::next_word(std::string_view prompt) {
  while (true) {
    const std::string_view word = CellReader(unread_).next();
    if (!word.empty()) {
      std::string taken(word);
      unread_.erase(0, word.data() + word.size() - unread_.data());
      return taken;
    }
    if (is_terminal(stdin)) {
      if (quiet_ || !is_terminal(stdout)) {
        tell(prompt);
      } else {
        print(prompt);
      }
    }
    if (!read_line()) return {};
  }
}

bool Questions::read_line() {
  // The most bytes that are read as one line, so that endless input cannot fill the memory.
  constexpr std::size_t kLongestLine = 4096;
  unread_.clear();
  while (unread_.size() < kLongestLine && !unread_.ends_with('\n')) {
    const int byte = std::getchar();
    if (byte == EOF) break;
    unread_ += static_cast<char>(byte);
  }
  line_ += unread_.empty() ? 0 : 1;
  return !unread_.empty();
}

Json names_with(const Contest& contest, Verdict verdict) {
  Json names = Json::array();
  for (std::size_t index = 0; index < contest.entries().size(); ++index) {
    if (contest.verdict(index) == verdict) names.push_back(contest.entries()[index].name);
  }
  return names;
}

/// The name of the file to read: `usual`, unless the current folder has the file only under
/// `in_exam`, its Hungarian name in the original exam.
std::string name_in_folder(const std::string& usual, const std::string& in_exam) {
  std::error_code ignored;
  const bool only_exam =
      !std::filesystem::exists(usual, ignored) && std::filesystem::exists(in_exam, ignored);
  return only_exam ? in_exam : usual;
}

}  // namespace

ExitStatus do_exercises(const PuzzleSettings& settings) {
  const auto say = [&](const std::string& text) {
    if (!settings.json) print(text);
  };
  say("Exercise 1\nGive the data of the lighthouse.\n");
  Questions questions(settings.json);
  const int row = questions.ask("Row", 1, kUsualSide);
  const int column = questions.ask("Column", 1, kUsualSide);
  const int number = questions.ask("Number of ships", 0, Cell::kLargestNumber);
  say(difficulty_report(number));

  const Sea sea(kUsualSide, kUsualSide);
  const Square lighthouse{row - 1, column - 1};
  say("Exercise 2\n" + forbidden_report(sea, lighthouse));

  const Contest contest = load_contest(name_in_folder("puzzle.txt", "feladvany.txt"),
                                       {name_in_folder("solution.txt", "megoldas.txt")}, settings);
  say(contest_report(contest));

  if (settings.json) {
    print_json({{"difficult", is_difficult_lighthouse(number)},
                {"forbidden", squares_to_json(squares_around(sea, lighthouse))},
                {"other_puzzle", names_with(contest, Verdict::OtherPuzzle)},
                {"ship_count", contest.count(Verdict::ShipCount)},
                {"adjacency", contest.count(Verdict::Adjacency)},
                {"correct", names_with(contest, Verdict::Correct)}});
  }
  return ExitStatus::Done;
}

}  // namespace sightline::cli
