// core/text/conversion.hpp, by the browser's own decoders. The page names no encoding, so it has no
// need of `can_convert_from`.

#include "core/text/conversion.hpp"

#include <emscripten/val.h>

#include <string_view>

#include "core/text/unicode.hpp"
#include "web/bindings/bytes.hpp"

namespace sightline {
namespace {

using emscripten::val;

/// No browser has a decoder for UTF-32, whose code units are the code points themselves.
std::string from_utf32(std::string_view bytes, bool little_endian) {
  const val units = val::global("DataView").new_(web::to_uint8_array(bytes)["buffer"]);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 4) {
    append_utf8(text, units.call<unsigned>("getUint32", at, little_endian));
  }
  return text;
}

}  // namespace

std::string convert_to_utf8(std::string bytes, const std::string& encoding,
                            std::size_t unit_bytes) {
  constexpr std::string_view kReplacement = "\xEF\xBF\xBD";
  bytes.resize(bytes.size() - (bytes.size() % unit_bytes));
  std::string text = unit_bytes == 4 ? from_utf32(bytes, encoding == "UTF-32LE")
                                     : val::global("TextDecoder")
                                           .new_(encoding)
                                           .call<std::string>("decode", web::to_uint8_array(bytes));
  // One is enough for the caller to find the line.
  if (const std::size_t at = text.find(kReplacement); at != std::string::npos) {
    text.replace(at, kReplacement.size(), "\xFF");
  }
  return text;
}

}  // namespace sightline
