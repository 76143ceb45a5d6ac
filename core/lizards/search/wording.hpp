#pragma once

#include <cstdint>
#include <string>

namespace sightline::lizards {

/// "1 node", "2 nodes".
inline std::string counted(std::uint64_t number, const std::string& noun) {
  return std::to_string(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

inline constexpr const char* kOutOfMemory = "the memory limit was reached";

}  // namespace sightline::lizards
