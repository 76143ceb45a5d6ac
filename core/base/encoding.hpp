#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"

namespace sightline {

/// How to read text that does not show itself to be Unicode.
struct Encoding {
  enum class Form : std::uint8_t { Guess, CodePage, Utf8, Utf16Little, Utf16Big };

  Form form = Form::Guess;  ///< The guess is Windows-1250, with a warning.
  std::uint8_t code_page = 0;
};

/// Takes the usual spellings: "Windows-1252", "cp1252", "latin1", "UTF-16".
std::optional<Encoding> encoding_named(std::string_view name);

/// For a message that says what was expected.
std::string encoding_names();

/// Turns a file's bytes into well-formed UTF-8 without a byte order mark. A file that is UTF-8
/// already is moved, not copied. Refuses a file that is over the limit, or plainly not text.
Parsed<std::string> decode_text(std::string bytes, Encoding encoding = {},
                                const Limits& limits = kProgramLimits);

}  // namespace sightline
