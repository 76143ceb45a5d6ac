#include "core/text/safe_text.hpp"

#include <utf8proc.h>

#include "core/text/unicode.hpp"

namespace sightline {
namespace {

bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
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
    append_utf8(safe, is_control(code) ? kReplacementCharacter : code);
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

std::string escaped_html(std::string_view text) {
  std::string html;
  for (const char letter : to_valid_utf8(text)) {
    switch (letter) {
      case '&': html += "&amp;"; break;
      case '<': html += "&lt;"; break;
      case '>': html += "&gt;"; break;
      case '"': html += "&quot;"; break;
      default: html += letter;
    }
  }
  return html;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(static_cast<int>(take_character(text)));
  return width;
}

}  // namespace sightline
