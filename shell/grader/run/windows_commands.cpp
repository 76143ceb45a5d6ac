#include "shell/grader/run/windows_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "shell/grader/run/shell_script.hpp"

namespace sightline::grader {
namespace {

/// `word` as the C runtime of Windows reads one argument. Backslashes are doubled only before a
/// quotation mark, which includes the closing one.
std::string windows_argument(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\n\"'") == std::string::npos) return word;
  std::string argument = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') argument.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    argument += letter;
  }
  return argument.append(backslashes, '\\') + '"';
}

}  // namespace

std::string to_cmd_script(std::string_view command) {
  const std::string folder = fmt::format("%{}%", kFolderVariable);
  std::string line;
  bool quoted = false;
  while (!command.empty()) {
    std::size_t taken = 1;
    if (!command.starts_with("{}")) {
      if (command.front() == '"') quoted = !quoted;
      line += command.front();
    } else if (quoted) {
      line += folder;
      taken = 2;
    } else {
      // The rest of the path goes in the quotes too, since cmd.exe takes a bare / for an option.
      taken = std::min(command.find_first_of(" \t\"&|<>(),;{", 2), command.size());
      std::string rest(command.substr(2, taken - 2));
      // A program would read a backslash before the closing quote as an escape.
      if (rest.ends_with('\\')) rest.back() = '/';
      line += '"' + folder + rest + '"';
    }
    command.remove_prefix(taken);
  }
  // /d skips the user's AutoRun commands, /v:off leaves ! as it is, and with /s only the outermost
  // quotes are taken off the line.
  return fmt::format("{} /d /v:off /s /c {}", kCommandInterpreter, shell_word(line));
}

std::vector<std::string> words_of_script(std::string_view script) {
  if (script.starts_with("exec ")) script.remove_prefix(std::string_view("exec ").size());
  std::vector<std::string> words;
  bool in_word = false;
  bool quoted = false;
  for (std::size_t at = 0; at < script.size(); ++at) {
    const char letter = script[at];
    const bool was_in_word = std::exchange(in_word, quoted || letter != ' ');
    if (!in_word) continue;
    if (!was_in_word) words.emplace_back();
    if (letter == '\'') {
      quoted = !quoted;
    } else if (letter == '\\' && !quoted) {
      words.back() += script.substr(++at, 1);
    } else {
      words.back() += letter;
    }
  }
  return words;
}

std::string windows_command_line(const std::vector<std::string>& words) {
  std::string line = windows_argument(words.front());
  for (std::size_t index = 1; index < words.size(); ++index) {
    // cmd.exe knows no escapes: it runs all that lies between the first quote and the last.
    const bool is_typed = words.front() == kCommandInterpreter && words[index - 1] == "/c";
    line += ' ' + (is_typed ? '"' + words[index] + '"' : windows_argument(words[index]));
  }
  return line;
}

std::string windows_exit_in_words(std::uint32_t status) {
  constexpr std::array<std::pair<std::uint32_t, std::string_view>, 10> kCrashes{{
      {0xC0000005, "access violation: it used memory that is not its own"},
      {0xC0000017, "out of memory"},
      {0xC000001D, "illegal instruction"},
      {0xC0000094, "integer division by zero"},
      {0xC0000095, "integer overflow"},
      {0xC00000FD, "stack overflow: its recursion is too deep, or a local array too large"},
      {0xC0000135, "a DLL that it needs was not found"},
      {0xC0000139, "a DLL that it needs is of the wrong version"},
      {0xC0000374, "heap corruption: it wrote outside an allocation, or freed one twice"},
      {0xC0000409, "it aborted, or overran a buffer on the stack"},
  }};
  for (const auto& [code, meaning] : kCrashes) {
    if (code == status) return fmt::format("crashed with status 0x{:X} ({})", status, meaning);
  }
  // Windows' own errors are known by their hexadecimal codes. A program's own small status, which
  // may be negative, is not one of them.
  constexpr std::uint32_t kErrorPrefix = 0xC0;
  return status >> 24 == kErrorPrefix
             ? fmt::format("crashed with status 0x{:X}", status)
             : fmt::format("ended with exit status {}", static_cast<std::int32_t>(status));
}

}  // namespace sightline::grader
