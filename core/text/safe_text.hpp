#pragma once

// Names and file names come from strangers. These keep them plain text wherever they are shown.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sightline {

/// Replaces each byte that is not UTF-8 with U+FFFD, as JSON requires.
std::string to_valid_utf8(std::string_view text);

/// For a terminal or a label: also replaces control codes, line ends among them, and the marks
/// that turn the direction of what follows. A tab becomes a space.
std::string printable(std::string_view text);

/// For a message: printable, cut short if it is long, and in quotes.
std::string excerpt(std::string_view text);

/// For HTML or SVG: in an element, or in an attribute in double quotes.
std::string escaped_html(std::string_view text);

/// The columns that printable text takes on a terminal.
std::size_t display_width(std::string_view text);

}  // namespace sightline
