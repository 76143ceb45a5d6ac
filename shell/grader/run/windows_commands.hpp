#pragma once

// The text of commands on Windows, which has no /bin/sh.
//
// A script there is one program and its arguments, written as /bin/sh would read them, and no shell
// runs it. So the table of languages serves Windows too, and no character of a file's name is taken
// for code. A command that a person typed becomes a script that starts cmd.exe.
//
// Nothing here calls Windows, so it is built and tested on every system.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sightline::grader {

/// The program that runs a typed command.
inline constexpr std::string_view kCommandInterpreter = "cmd.exe";

/// The script that has cmd.exe run a typed `command`. Each `{}` becomes a use of `kFolderVariable`,
/// within quotes, so that no part of the folder's name can be taken for code.
std::string to_cmd_script(std::string_view command);

/// The program and the arguments of `script`, less a first word `exec`. It knows only spaces and
/// the quoting of `shell_word`.
std::vector<std::string> words_of_script(std::string_view script);

/// The one line that Windows passes to a program, from which that program reads `words` back.
std::string windows_command_line(const std::vector<std::string>& words);

/// What an exit status other than 0 means, worded to follow "the program".
std::string windows_exit_in_words(std::uint32_t status);

}  // namespace sightline::grader
