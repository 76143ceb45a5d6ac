#include "core/text/conversion.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <system_error>
#include <type_traits>

namespace sightline {
namespace {

using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

/// A converter from `encoding` to UTF-8, or null if iconv has none.
Converter open_converter(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

}  // namespace

bool can_convert_from(const std::string& encoding) {
  return open_converter(encoding) != nullptr;
}

std::string convert_to_utf8(std::string bytes, const std::string& encoding,
                            std::size_t unit_bytes) {
  const Converter converter = open_converter(encoding);
  if (!converter) throw std::system_error(errno, std::generic_category(), encoding);
  std::string text;
  std::string buffer(std::size_t{64} << 10, '\0');
  // Converts as much as fits in the buffer. Returns false at a code unit that means nothing.
  const auto convert = [&](char** from, std::size_t* left) {
    char* to = buffer.data();
    std::size_t room = buffer.size();
    const bool is_valid =
        iconv(converter.get(), from, left, &to, &room) != SIZE_MAX || errno == E2BIG;
    text.append(buffer, 0, buffer.size() - room);
    return is_valid;
  };
  char* from = bytes.data();
  std::size_t left = bytes.size() - (bytes.size() % unit_bytes);
  while (left > 0) {
    if (convert(&from, &left)) continue;
    text += '\xFF';
    const std::size_t skipped = std::min(unit_bytes, left);
    from += skipped;
    left -= skipped;
  }
  // iconv may be holding the last letter back, in case an accent follows.
  convert(nullptr, nullptr);
  return text;
}

}  // namespace sightline
