// The POSIX functions that win_iconv.c defines. GLib's copy of that file comes without a header.

#pragma once

#include <cstddef>

extern "C" {
using iconv_t = void*;
iconv_t iconv_open(const char* to_encoding, const char* from_encoding);
std::size_t iconv(iconv_t converter, char** from, std::size_t* left, char** to, std::size_t* room);
int iconv_close(iconv_t converter);
}
