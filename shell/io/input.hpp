#pragma once

// Loads an input file: reads its bytes, decodes them, and parses the text. Errors and warnings are
// reported as `file:line: message`.

#include <span>
#include <string>
#include <utility>

#include "core/base/diagnostic.hpp"
#include "core/text/encoding.hpp"
#include "shell/io/exit_status.hpp"

namespace sightline {

struct ReadOptions {
  bool strict = false;  ///< --strict: a warning is an error.
  Encoding encoding;    ///< --encoding, for unmarked files that are not UTF-8.
  /// The value of --encoding as it was typed. Empty if it was left out.
  std::string encoding_name;
};

/// The diagnostic as "file:line: message", or as "file: message" if it is about the whole file.
std::string locate(const std::string& path, const Diagnostic& diagnostic);

/// A warning reworded as the error that --strict makes of it.
Diagnostic as_error(const Diagnostic& warning);

/// Prints the warnings about the file `path` on standard error. With --strict, throws the first as
/// a `Refusal` instead.
void warn(const std::string& path, std::span<const Diagnostic> warnings,
          const ReadOptions& options);

/// Prints one warning about the whole of the file `path`, or with --strict throws it.
void warn(const std::string& path, const std::string& warning, const ReadOptions& options);

/// Returns what a reader made of the file `path`, after passing its warnings to `warn`. Throws the
/// reader's error as a `Refusal`.
template <typename Value>
Value accept(Parsed<Value> parsed, const std::string& path, const ReadOptions& options) {
  if (!parsed.value) throw Refusal(locate(path, parsed.error));
  warn(path, parsed.warnings, options);
  return std::move(*parsed.value);
}

/// The bytes of a file, or of standard input for `-`. It claims the file as an input (see
/// claims.hpp). Throws `Refusal`.
std::string load_bytes(const std::string& path);
/// As `load_bytes`, decoded to UTF-8.
std::string load_text(const std::string& path, const ReadOptions& options);

/// What `reader`, a function from text to `Parsed`, makes of a file. Throws `Refusal`.
template <typename Reader>
auto load(const std::string& path, const ReadOptions& options, Reader reader) {
  return accept(reader(load_text(path, options)), path, options);
}

}  // namespace sightline
