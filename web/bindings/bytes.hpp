#pragma once

#include <emscripten/val.h>

#include <cstdint>
#include <string_view>

namespace sightline::web {

/// Copies `bytes` into a new Uint8Array. A view of the module's memory would break when that memory
/// grows.
inline emscripten::val to_uint8_array(std::string_view bytes) {
  const auto view = emscripten::typed_memory_view(
      bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  return emscripten::val::global("Uint8Array").new_(view);
}

}  // namespace sightline::web
