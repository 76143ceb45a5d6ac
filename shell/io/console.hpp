#pragma once

// Standard output, which gets only results, and standard error, which gets messages and progress.

#include <cstdio>
#include <string_view>

namespace sightline {

/// Call it first in `main`. On Windows it makes the standard streams carry UTF-8 bytes unchanged.
/// Elsewhere it makes a write past the limit on file size fail, where it would kill the process.
void prepare_streams();

bool is_terminal(std::FILE* stream);

/// Writes a result to standard output, as it is and at once. Throws `Refusal` if it cannot.
void print(std::string_view text);

/// Writes one line to standard error, with any control codes in it made harmless.
void tell(std::string_view line);

/// Shows `line` as the progress line, in place of the last one. It does nothing unless standard
/// error is a terminal. The next output wipes the line.
void show_progress(std::string_view line);

/// Wipes the progress line, if there is one, and then writes `text` to standard error. It is safe
/// in a signal handler.
void wipe_progress(std::string_view text = {});

}  // namespace sightline
