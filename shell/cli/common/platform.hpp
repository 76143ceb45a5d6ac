#pragma once

// The few things that the standard library cannot ask of the operating system.

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <optional>
#include <string_view>

namespace sightline::cli::platform {

/// Makes the standard streams carry UTF-8 bytes unchanged, and a file size limit an ordinary error.
void prepare_streams();

bool is_terminal(std::FILE* stream);

/// Safe in a signal handler, as <cstdio> is not.
void write_error(std::string_view text);

/// The width of the terminal on standard error.
int terminal_columns();

/// The cores that this process may use.
int core_count();

/// Nothing for a pipe, a device or a folder.
std::optional<std::uint64_t> size_of_regular_file(std::FILE* file);

/// Sets `errno` when the answer is no.
bool may_write(const std::filesystem::path& path);

/// While one lives, signals wait.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

#ifndef _WIN32
 private:
  sigset_t before_{};
#endif
};

}  // namespace sightline::cli::platform
