#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/base/diagnostic.hpp"

namespace sightline::cli {

/// The bytes of a file, or of standard input for `-`. A file over `most_bytes` is not read.
Parsed<std::string> read_bytes(const std::string& path, std::size_t most_bytes);

/// Writes a file whole or not at all, or standard output for `-`. A link keeps pointing where it
/// did, and a file keeps its permissions. Throws `Refusal`.
void write_file(const std::string& path, std::string_view text);

/// With any folders above it that are missing. Throws `Refusal`.
void make_folder(const std::string& path);

/// Throws the `Refusal` that `write_file` is sure to, so that a long job does not run for nothing.
void check_writable(const std::string& path);

}  // namespace sightline::cli
