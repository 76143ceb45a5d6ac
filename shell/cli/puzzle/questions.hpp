#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sightline::cli {

/// Reads numbers from standard input, on one line or several. At a terminal it prompts, and asks
/// again after a bad value; from a pipe a bad value is a `Refusal`.
class Questions {
 public:
  /// With `quiet`, prompts go to standard error, and leave standard output to the result.
  explicit Questions(bool quiet) : quiet_(quiet) {}

  /// `what` is a capitalised noun: "Row".
  int ask(std::string_view what, int least, int most);

 private:
  /// Empty at the end of the input.
  std::string next_word(std::string_view prompt);
  bool read_line();

  bool quiet_;
  std::string unread_;
  std::size_t line_ = 0;
};

}  // namespace sightline::cli
