// The page's `transcode`. It stands in for the one in core, whose iconv would add the tables of
// Chinese, Japanese and Korean to the download.

#include <emscripten/val.h>

#include "core/base/transcode.hpp"

namespace sightline {

// NOLINTNEXTLINE(performance-unnecessary-value-param): core declares it.
std::string transcode(std::string bytes, const Charset& charset) {
  using emscripten::val;
  val options = val::object();
  options.set("ignoreBOM", true);  // That is, keep it: `decode_text` drops one itself.
  const val view(emscripten::typed_memory_view(bytes.size(), bytes.data()));
  const val decoder = val::global("TextDecoder").new_(val(charset.name), options);
  return decoder.call<std::string>("decode", view);
}

}  // namespace sightline
