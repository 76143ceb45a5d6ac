#pragma once

// Digests of contents, by which a grading tells what has changed since the last one.

#include <filesystem>
#include <string>
#include <string_view>

namespace sightline::grader {

/// The SHA-1 of `bytes`, as a version 5 UUID. Results store these, so it must be the same on every
/// system and in every version.
std::string digest_of(std::string_view bytes);

/// A listing that changes whenever anything at or under `path` does: a line for each file with its
/// digest, and for each link with its target. `name` stands for `path` in the lines. What Git,
/// Python and file managers leave behind is left out.
std::string list_with_digests(const std::filesystem::path& path, const std::string& name);

}  // namespace sightline::grader
