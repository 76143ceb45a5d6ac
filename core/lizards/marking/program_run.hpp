#pragma once

// What a student's program did on one case, whether the grader or the page ran it.

#include <optional>
#include <string>
#include <string_view>

#include "core/lizards/marking/case_marks.hpp"

namespace sightline::lizards {

/// What came of running a program on one case. Its output is not judged yet.
struct ProgramRun {
  std::optional<double> seconds;  ///< The processor time, if a program ran.
  /// The verdict and reason, if the run crashed, timed out or wrote nothing.
  std::optional<Mark> failure;
  std::optional<std::string> output;  ///< The program's output.txt, even after a failure.
  /// Text that looks like an answer and was found elsewhere, if output.txt holds none.
  std::string stray_answer;
  std::string stray_place;  ///< Where `stray_answer` was: "in Output.txt", or "on standard output".
  std::string errors;       ///< The end of standard error, after a failure.
  /// The compiler's messages, if there was no run because the build failed.
  std::string build_errors;
  /// Why a failure may not be the student's fault, such as a missing library. Usually empty.
  std::string trouble;

  /// Takes a file other than output.txt for the stray answer, if it holds one. Returns whether so.
  bool find_answer_in_file(std::string_view name, std::string bytes);
  /// Takes the end of standard output for the stray answer, if it is one.
  void find_answer_in_printed(std::string_view printed);
  /// Sets `failure` for a program that ended well, but wrote no output.txt.
  void fail_for_lack_of_output();
};

/// Whether the bytes of a file look like an answer, right or wrong.
bool is_an_answer(const std::string& bytes);

}  // namespace sightline::lizards
