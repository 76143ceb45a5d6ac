#pragma once

// Names and file names come from strangers. These functions keep them plain text wherever they are
// shown.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sightline {

/// Replaces each byte that is not UTF-8 with U+FFFD, as JSON requires.
std::string to_valid_utf8(std::string_view text);

/// Text that is safe for a terminal or a label. Bytes that are not UTF-8, control codes, line ends
/// and the marks that change the direction of writing become U+FFFD. A tab becomes a space.
std::string printable(std::string_view text);

/// `text` for quoting in a message: made `printable`, cut to 40 characters, and put in quotes.
std::string excerpt(std::string_view text);

/// Escapes `text` for HTML or SVG, to go in an element or in an attribute in double quotes.
std::string escaped_html(std::string_view text);

/// The columns that printable text takes on a terminal.
std::size_t display_width(std::string_view text);

}  // namespace sightline
