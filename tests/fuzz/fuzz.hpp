#pragma once

// What the fuzzers share. Beyond not crashing, each checks that a refusal says why, and that what
// was read comes back the same after being written.

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/base/diagnostic.hpp"
#include "core/text/encoding.hpp"
#include "core/text/safe_text.hpp"

namespace sightline::fuzz {

inline void require(bool holds, std::string_view promise) {
  if (holds) return;
  fmt::print(stderr, "broken promise: {}\n", promise);
  std::abort();
}

inline std::string bytes_of(const std::uint8_t* data, std::size_t size) {
  return {data, data + size};
}

inline void check_message(const Diagnostic& diagnostic, std::string_view text) {
  require(!diagnostic.message.empty(), "a refusal or warning has a cause");
  require(printable(diagnostic.message) == diagnostic.message, "a message is safe to print");
  const auto ends = std::count_if(text.begin(), text.end(),
                                  [](char letter) { return letter == '\n' || letter == '\r'; });
  // The last line needs no end, and a missing line is blamed on the one after it.
  require(diagnostic.line <= static_cast<std::size_t>(ends) + 2, "a message's line is in the file");
}

/// Checks what a reader said about `text`, and gives what it read.
template <typename Value>
std::optional<Value> checked(Parsed<Value> parsed, std::string_view text) {
  if (!parsed.value) check_message(parsed.error, text);
  for (const Diagnostic& warning : parsed.warnings) check_message(warning, text);
  return std::move(parsed.value);
}

/// The first step of reading any file.
inline std::optional<std::string> decoded(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  auto text = checked(decode_text(bytes), bytes);
  require(!text || to_valid_utf8(*text) == *text, "decoded text is UTF-8");
  return text;
}

}  // namespace sightline::fuzz
