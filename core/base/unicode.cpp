#include "core/base/unicode.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace sightline {
namespace {

/// The smallest code point of each length in bytes. A longer spelling than needed is ill-formed.
constexpr std::array<char32_t, 5> kSmallestOfSize = {0, 0, 0x80, 0x800, 0x10000};

bool is_scalar(char32_t code) {
  return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
}

bool is_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

std::size_t ascii_prefix(std::string_view text) {
  std::size_t size = 0;
  for (std::array<std::uint64_t, 4> words{}; size + sizeof words <= text.size();
       size += sizeof words) {
    std::memcpy(words.data(), &text[size], sizeof words);
    if (((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080) != 0) break;
  }
  while (size < text.size() && static_cast<unsigned char>(text[size]) < 0x80) ++size;
  return size;
}

}  // namespace

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return {lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return {};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return {};
    code = (code << 6) | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  if (code < kSmallestOfSize[size] || !is_scalar(code)) return {};
  return {code, size};
}

Character last_character(std::string_view text) {
  std::size_t size = 1;
  while (size < 4 && size < text.size() && is_continuation(text[text.size() - size])) ++size;
  const Character found = first_character(text.substr(text.size() - size));
  return found.size == size ? found : Character{};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  if (!is_scalar(code)) code = kReplacementCharacter;
  std::size_t size = 4;
  while (code < kSmallestOfSize[size]) --size;
  text += static_cast<char>((0xF00U >> size) | (code >> (6 * (size - 1))));
  while (--size > 0) text += static_cast<char>(0x80U | ((code >> (6 * (size - 1))) & 0x3FU));
}

std::size_t valid_utf8_prefix(std::string_view text) {
  std::size_t size = 0;
  while ((size += ascii_prefix(text.substr(size))) < text.size()) {
    const Character next = first_character(text.substr(size));
    if (!next.valid()) break;
    size += next.size;
  }
  return size;
}

}  // namespace sightline
