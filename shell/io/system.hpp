#pragma once

// The system that the programs run on, and their environment variables.

#include <cstdlib>
#include <string>

namespace sightline {

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

/// The environment variable that names the folder for temporary files.
inline constexpr const char* kTemporaryVariable = kOnWindows ? "TMP" : "TMPDIR";

/// The value of one of this program's environment variables. Empty if it is not set.
inline std::string environment_variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace sightline
