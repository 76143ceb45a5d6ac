#pragma once

#include <cstdio>
#include <string_view>

namespace sightline::cli {

/// Writes a result to standard output, as it is and at once. Throws `Refusal` if it cannot.
void print(std::string_view text);

/// Writes one line to standard error, with any control codes in it made harmless.
void tell(std::string_view line);

bool is_terminal(std::FILE* stream);

/// Redraws one line in place on standard error, if that is a terminal. Whatever is printed or told
/// next wipes it.
void show_progress(std::string_view line);
/// Safe in a signal handler.
void wipe_progress();

}  // namespace sightline::cli
