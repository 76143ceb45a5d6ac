#include "core/base/transcode.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <system_error>

namespace sightline {

std::string transcode(std::string bytes, const Charset& charset) {
  std::string text(3 * bytes.size(), '\0');  // No byte gives more.
#ifdef _WIN32
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(size / charset.unit_bytes, L'\0');
  const int units = static_cast<int>(wide.size());
  if (charset.unit_bytes == 1) {
    MultiByteToWideChar(charset.windows_code_page, 0, bytes.data(), size, wide.data(), units);
  } else {
    if (charset.windows_code_page == 1201) _swab(bytes.data(), bytes.data(), size);  // Big-endian.
    bytes.copy(reinterpret_cast<char*>(wide.data()), size);
  }
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), units, text.data(), 3 * size, 0, 0));
#else
  iconv_t converter = iconv_open("utf-8", charset.name);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw std::system_error(errno, std::generic_category(), charset.name);
  }
  char* from = bytes.data();
  char* to = text.data();
  std::size_t left = bytes.size();
  std::size_t room = text.size();
  while (iconv(converter, &from, &left, &to, &room), left > 0) {
    to = std::copy_n("\uFFFD", 3, to);
    room -= 3;
    from += charset.unit_bytes;
    left -= charset.unit_bytes;
  }
  iconv_close(converter);
  text.resize(text.size() - room);
#endif
  return text;
}

}  // namespace sightline
