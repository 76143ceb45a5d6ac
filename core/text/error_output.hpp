#pragma once

// What compilers and programs write to standard error, cut down to what a person will read.

#include <span>
#include <string>
#include <string_view>

namespace sightline {

/// `reason`, followed by the line of `errors` that says most about why the program failed.
std::string with_cause(const std::string& reason, std::string_view errors);

/// The first line of `messages` that contains any of `signs`, without its indentation. Empty if
/// none does.
std::string line_with(std::string_view messages, std::span<const std::string> signs);

/// The lines of a compiler's messages from its first error on, cut short and made printable.
std::string first_complaints(std::string_view errors);
/// The last lines that a program wrote to standard error, made printable.
std::string last_lines(std::string_view errors);

}  // namespace sightline
