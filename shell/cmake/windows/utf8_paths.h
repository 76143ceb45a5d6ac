// On Windows, libstdc++ 12 makes a path from a narrow string by the C locale, but gives it back as
// UTF-8, so a name with an accent does not survive. This makes both ways UTF-8.
#pragma once

#include <filesystem>

#if _GLIBCXX_RELEASE == 12
template <>
inline auto std::filesystem::path::_S_convert(const char* first, const char* last) {
  return _S_convert(reinterpret_cast<const char8_t*>(first), reinterpret_cast<const char8_t*>(last));
}
#endif
