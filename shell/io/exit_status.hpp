#pragma once

// The programs' exit statuses, and the two exceptions that end a program with one.

#include <cstdint>
#include <exception>
#include <stdexcept>

namespace sightline {

enum class ExitStatus : std::uint8_t {
  Done = 0,       ///< The command did its job, even if the answer is FAIL or students were wrong.
  Wrong = 1,      ///< `verify` or `test` found a wrong answer.
  Refused = 2,    ///< Bad input, bad usage, or a file that cannot be written.
  Undecided = 3,  ///< A limit was reached before there was an answer.
  Interrupted = 130,  ///< Ctrl-C ended the command. It is 128 + SIGINT, as a shell reports it.
};

/// Thrown for bad input, bad usage or a file that cannot be written. The program prints `what()` as
/// it is, and ends with `ExitStatus::Refused`.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Thrown after Ctrl-C, so that destructors tidy up. The program ends with
/// `ExitStatus::Interrupted`.
class Interruption : public std::exception {};

}  // namespace sightline
