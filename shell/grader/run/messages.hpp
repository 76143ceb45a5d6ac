#pragma once

// What compilers and programs write to standard error, cut down to what a person will read.

#include <span>
#include <string>
#include <string_view>

#include "shell/grader/run/process.hpp"

namespace sightline::grader {

/// The result's `reason`, followed by the line of its standard error that says most about why it
/// failed.
std::string with_cause(const ProcessResult& result);

/// The first line of `messages` that contains any of `signs`, without its indentation. Empty if
/// none does.
std::string line_with(std::string_view messages, std::span<const std::string> signs);

/// The lines of a compiler's messages from its first error on, cut short and made printable.
std::string first_complaints(std::string_view errors);
/// The last lines that a program wrote to standard error, made printable.
std::string last_lines(std::string_view errors);

/// If `errors` say that a module, header, library, tool or file is missing, a sentence for the
/// teacher that says so. Otherwise empty. The thing may well have been on the author's machine.
std::string what_is_lacking(std::string_view errors);

}  // namespace sightline::grader
