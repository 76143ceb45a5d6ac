#pragma once

// The zip that Gradescope takes as an assignment's autograder.

#include <string>

#include "shell/grader/intake/suite.hpp"

namespace sightline::grader {

/// The bytes of the zip: Gradescope's two scripts, the suite, and the running program with its
/// loader and libraries, since Gradescope's image may have an older C library. `options` are added
/// to the zip's `lizards gradescope --submission`. `languages` is the text of the teacher's table,
/// or empty. Throws `Refusal` except on x86-64 Linux.
std::string autograder_zip(const Suite& suite, std::string options, const std::string& languages);

}  // namespace sightline::grader
