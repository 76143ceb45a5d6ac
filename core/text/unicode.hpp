#pragma once

// The characters of UTF-8 text, by way of utf8proc.

#include <cstddef>
#include <string>
#include <string_view>

namespace sightline {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// A code point, and the bytes it took. A byte that is not UTF-8 is U+FFFD, one byte long.
struct Character {
  char32_t code = kReplacementCharacter;
  std::size_t size = 1;
};

Character decode_character(std::string_view text);

/// The first character of `text`, which must not be empty. It is inline, so that the ASCII that
/// nearly every file is made of costs no call.
inline Character first_character(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  return byte < 0x80 ? Character{byte, 1} : decode_character(text);
}
Character last_character(std::string_view text);
/// Removes the first character from `text`, which must not be empty, and returns its code point.
char32_t take_character(std::string_view& text);

/// Appends `code` to `text` as UTF-8. A surrogate, or a number past the end of Unicode, becomes
/// U+FFFD.
void append_utf8(std::string& text, char32_t code);

/// How many bytes at the start of `text` are well-formed UTF-8.
std::size_t valid_utf8_prefix(std::string_view text);

/// The text without case, and in one Unicode form, so that two spellings of one name compare equal.
/// Accents stay: Máté and Mate are two people.
std::string fold_case(std::string_view text);

/// The text without case or accents, so that "nguyen" finds Nguyễn and Ábel sorts beside Abel.
std::string fold_for_search(std::string_view text);

}  // namespace sightline
