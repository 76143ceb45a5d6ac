#pragma once

#include <string>

#include "shell/cli/lizards/grade/classroom.hpp"

namespace sightline::cli {

/// A zip for Gradescope: its two scripts, the suite, and this very program with every library that
/// it has loaded. `options` are for `gradescope --submission`. Throws `Refusal` on a system whose
/// programs could not run there.
std::string autograder_zip(const Classroom& classroom, const std::string& options);

}  // namespace sightline::cli
