#pragma once

// No command writes over its own input, or one output over another. Every path that a user names is
// claimed here as it is opened or checked, and the second of two claims to one file is refused,
// whichever came first and however the two paths are spelt. A claim to a folder covers all that is
// in it. Pipes and devices may be claimed any number of times.

#include <span>
#include <string>

namespace sightline {

/// Records that the command reads `path`, where `-` is standard input. Throws `Refusal` if an
/// output that was claimed earlier would replace it.
void claim_input(const std::string& path);

/// Records that the command writes `path`. Throws `Refusal` if that would replace another output,
/// or an input that is not among `replaceable`.
void claim_output(const std::string& path, std::span<const std::string> replaceable = {});

}  // namespace sightline
