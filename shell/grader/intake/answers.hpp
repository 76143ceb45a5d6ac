#pragma once

// Turns the bytes of an answer file into an answer, for `verify`, `grade` and `test` alike.

#include <string>

#include "core/lizards/rules/format.hpp"
#include "shell/io/input.hpp"

namespace sightline::grader {

/// Parses an answer file for a nursery of `side` rows. It never throws: a file that cannot be read
/// gives an error, which the caller judges as a wrong answer. With --strict, so does one that would
/// get a warning.
Parsed<lizards::Answer> parse_answer(std::string bytes, int side, const ReadOptions& options);

}  // namespace sightline::grader
