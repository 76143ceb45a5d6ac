#include "core/text/unicode.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace sightline {

Character decode_character(std::string_view text) {
  utf8proc_int32_t code = 0;
  const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
  const auto size = utf8proc_iterate(bytes, std::ssize(text), &code);
  if (size < 0) return {};
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

Character last_character(std::string_view text) {
  for (std::size_t size = 1; size <= 4 && size <= text.size(); ++size) {
    const Character found = first_character(text.substr(text.size() - size));
    if (found.size == size && (size > 1 || found.code < 0x80)) return found;
  }
  return {};
}

char32_t take_character(std::string_view& text) {
  const Character next = first_character(text);
  text.remove_prefix(next.size);
  return next.code;
}

void append_utf8(std::string& text, char32_t code) {
  if (!utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code))) code = kReplacementCharacter;
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
  text.append(reinterpret_cast<const char*>(bytes.data()), size);
}

std::size_t valid_utf8_prefix(std::string_view text) {
  // Nearly every file is ASCII, which this loop finds out with vector instructions.
  unsigned char all_bits = 0;
  for (const char byte : text) all_bits |= static_cast<unsigned char>(byte);
  std::size_t size = all_bits < 0x80 ? text.size() : 0;
  while (size < text.size()) {
    const Character next = first_character(text.substr(size));
    if (next.code == kReplacementCharacter && next.size == 1) break;
    size += next.size;
  }
  return size;
}

namespace {

/// Turns đ, ħ, ı, ł and ø into d, h, i, l and o. Unicode does not count them as accented letters,
/// but people type the plain letters for them.
utf8proc_int32_t without_stroke(utf8proc_int32_t code, void* /*context*/) {
  const std::size_t found = std::u32string_view(U"đħıłø").find(utf8proc_tolower(code));
  return found == std::u32string_view::npos ? code : "dhilo"[found];
}

std::string folded(std::string_view text, int more_options, utf8proc_custom_func change) {
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                                      UTF8PROC_CASEFOLD | more_options);
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map_custom(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                        std::ssize(text), &bytes, options, change, nullptr);
  const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(text) : std::string(bytes, bytes + size);
}

}  // namespace

std::string fold_case(std::string_view text) {
  return folded(text, 0, nullptr);
}

std::string fold_for_search(std::string_view text) {
  return folded(text, UTF8PROC_STRIPMARK, without_stroke);
}

}  // namespace sightline
