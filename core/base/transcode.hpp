#pragma once

#include <string>

namespace sightline {

struct Charset {
  const char* name;  ///< As iconv and browsers spell it.
  unsigned windows_code_page;
  unsigned unit_bytes = 1;
};

/// Turns whole units of `charset` into UTF-8, with U+FFFD for each that means nothing.
std::string transcode(std::string bytes, const Charset& charset);

}  // namespace sightline
