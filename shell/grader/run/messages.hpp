#pragma once

// Why a build or a run failed, as far as its standard error tells.

#include <string>
#include <string_view>

#include "core/text/error_output.hpp"
#include "shell/grader/run/process.hpp"

namespace sightline::grader {

/// The result's `reason`, followed by the line of its standard error that says most about why it
/// failed.
std::string with_cause(const ProcessResult& result);

/// If `errors` say that a module, header, library, tool or file is missing, a sentence for the
/// teacher that says so. Otherwise empty. The thing may well have been on the author's machine.
std::string what_is_lacking(std::string_view errors);

}  // namespace sightline::grader
