#pragma once

// Turns the bytes of a file into text. The first of these that applies says how they are read:
//
//  1. the byte order mark at the start of the file;
//  2. UTF-8, if the whole file is valid UTF-8;
//  3. the encoding that the user named, or else Windows-1250, with a warning.
//
// iconv does the converting on every system, and the names of encodings are its own.

#include <optional>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"
#include "core/base/limits.hpp"

namespace sightline {

/// How to read a file that has no byte order mark and is not UTF-8.
struct Encoding {
  std::string name;  ///< The encoding's name as iconv spells it. Empty if the user named none.
  /// Whether the user can name an encoding with --encoding, so that a message may suggest it.
  bool has_option = true;
};

/// The encoding of that name, such as "Windows-1252" or "latin1", if this system's iconv knows it.
std::optional<Encoding> encoding_named(std::string_view name);

/// Examples of what `encoding_named` takes, worded to follow "expected one of".
std::string encoding_names();

/// Turns a file's bytes into well-formed UTF-8 without a byte order mark. Bytes that mean nothing
/// in the encoding become U+FFFD, with a warning. A file that is UTF-8 already is moved, not
/// copied. Refuses a file that is over the limit, or plainly not text.
Parsed<std::string> decode_text(std::string bytes, const Encoding& encoding = {},
                                const Limits& limits = kProgramLimits);

}  // namespace sightline
