#include "core/base/safe_text.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "core/base/unicode.hpp"

namespace sightline {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

constexpr auto kControls =
    std::to_array<Range>({{0, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}});

// The common blocks only: a miss costs no more than a crooked column.
constexpr auto kZeroWidth =
    std::to_array<Range>({{0x300, 0x36F}, {0x200B, 0x200F}, {0x20D0, 0x20FF}, {0xFE00, 0xFE0F}});
constexpr auto kDoubleWidth = std::to_array<Range>({{0x1100, 0x115F},
                                                    {0x2E80, 0xA4CF},
                                                    {0xAC00, 0xD7A3},
                                                    {0xF900, 0xFAFF},
                                                    {0xFF00, 0xFF60},
                                                    {0x1F300, 0x1FAFF},
                                                    {0x20000, 0x3FFFD}});

bool is_among(char32_t code, std::span<const Range> ranges) {
  return std::ranges::any_of(
      ranges, [code](Range range) { return code >= range.first && code <= range.last; });
}

char32_t take_character(std::string_view& text) {
  const Character next = first_character(text);
  text.remove_prefix(next.size);
  return next.code;
}

}  // namespace

std::string to_valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) append_utf8(valid, take_character(text));
  return valid;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    char32_t code = take_character(text);
    if (code == '\t') code = ' ';
    append_utf8(safe, is_among(code, kControls) ? kReplacementCharacter : code);
  }
  return safe;
}

std::string excerpt(std::string_view text) {
  constexpr int kMostCharacters = 40;
  std::string_view rest = text;
  for (int taken = 0; taken < kMostCharacters && !rest.empty(); ++taken) take_character(rest);
  text.remove_suffix(rest.size());
  return '"' + printable(text) + (rest.empty() ? "\"" : "...\"");
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (!is_among(code, kZeroWidth)) width += is_among(code, kDoubleWidth) ? 2 : 1;
  }
  return width;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
  std::string text = std::to_string(count) + ' ';
  if (count == 1) return text.append(noun);
  return plural.empty() ? text.append(noun).append("s") : text.append(plural);
}

}  // namespace sightline
