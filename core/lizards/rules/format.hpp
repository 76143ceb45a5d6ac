#pragma once

// input.txt and output.txt. The readers take text from `decode_text`.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"
#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// What an output file says.
struct Answer {
  std::optional<Nursery> board;  ///< Has no value if the file says FAIL.

  friend bool operator==(const Answer&, const Answer&) = default;
};

Parsed<Task> read_task(std::string_view text, const Limits& limits = kProgramLimits);

/// Reads an output file: FAIL, or OK and then exactly `side` rows of `side` cells. It does not
/// check that the board is a valid placement.
Parsed<Answer> read_answer(std::string_view text, int side);

/// The input file that `read_task` reads as `task`, with a 1 for each given lizard.
std::string write_task_with_givens(const Task& task);
std::string write_answer(const Nursery& board);
/// Gives `sink` the same text a few rows at a time, so that a large board is not held twice.
void write_answer(const Nursery& board, const std::function<void(std::string_view)>& sink);
std::string write_answer(const Answer& answer);
std::string write_fail();

enum class FileKind : std::uint8_t { Task, Answer, Other };

/// What a file is meant to be, by its first lines. It may still be too damaged to read.
FileKind kind_of(std::string_view text);

}  // namespace sightline::lizards
