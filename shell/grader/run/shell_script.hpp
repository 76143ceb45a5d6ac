#pragma once

// Puts a student's folder and file names into commands for /bin/sh, so that they stay text.

#include <string>
#include <string_view>

namespace sightline::grader {

/// The environment variable that holds the student's folder.
inline constexpr std::string_view kFolderVariable = "SIGHTLINE_STUDENT";

/// Turns each `{}` of a teacher's command into a use of `kFolderVariable`. It follows the shell's
/// quoting, since `{}` must be one word whether it is bare, in either kind of quotes, or in the
/// script of `sh -c`. The folder's name is never part of the result, so no part of it can be taken
/// for code. On Windows the command is one for cmd.exe, and this is `to_cmd_script`.
std::string to_shell_script(std::string_view command);

/// `text` in single quotes, as one word that the shell takes as it is.
std::string shell_word(std::string_view text);

}  // namespace sightline::grader
