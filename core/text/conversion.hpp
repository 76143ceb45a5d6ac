#pragma once

// The system's conversion of text to UTF-8. The programs use iconv. The page defines these
// functions in web/bindings/conversion.cpp, since a browser has its own tables, and iconv's would
// add 100 KB to a first visit.

#include <cstddef>
#include <string>

namespace sightline {

bool can_convert_from(const std::string& encoding);

/// Converts to UTF-8. A code unit of `unit_bytes` that means nothing becomes the byte 0xFF, which
/// UTF-8 never has, so that the caller can find its line.
std::string convert_to_utf8(std::string bytes, const std::string& encoding,
                            std::size_t unit_bytes = 1);

}  // namespace sightline
