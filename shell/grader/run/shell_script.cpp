#include "shell/grader/run/shell_script.hpp"

#include <algorithm>
#include <vector>

#include "shell/grader/run/windows_commands.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

/// The kind of quotes or brackets that the shell is inside at some point of a command.
/// `DoubleQuotedScript` is double quotes whose text is run as code, as after `sh -c`. Quoting
/// starts afresh within `$(...)`.
enum class Context { Plain, DoubleQuotes, DoubleQuotedScript, Parentheses, Backticks };

std::string_view take_last_word(std::string_view& text) {
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  const std::string_view word = text.substr(text.find_last_of(" /;&|(") + 1);
  text.remove_suffix(word.size());
  return word;
}

/// Whether the word that follows the text `before` is run as shell code, as after `sh -c` or
/// `eval`.
bool expects_script(std::string_view before) {
  std::string_view word = take_last_word(before);
  if (word == "eval") return true;
  if (!word.starts_with('-') || word.find('c') == std::string_view::npos) return false;
  while (word.starts_with('-')) word = take_last_word(before);
  return word == "sh" || word == "bash" || word == "dash" || word == "zsh" || word == "ksh";
}

std::string replace_braces(std::string_view text, const std::string& replacement) {
  std::string result;
  for (std::size_t at = text.find("{}"); at != std::string_view::npos; at = text.find("{}")) {
    result.append(text.substr(0, at)).append(replacement);
    text.remove_prefix(at + 2);
  }
  return result.append(text);
}

std::string folder_in(Context context) {
  std::string bare = "${" + std::string(kFolderVariable) + "}";
  if (context == Context::DoubleQuotes) return bare;
  if (context == Context::DoubleQuotedScript) return R"(\"\)" + bare + R"(\")";
  return '"' + bare + '"';
}

bool is_double_quoted(Context context) {
  return context == Context::DoubleQuotes || context == Context::DoubleQuotedScript;
}

/// Updates `open`, the stack of quotes and brackets that the shell is inside, for the next
/// character `letter`. `before` is the script so far.
void track(std::vector<Context>& open, std::string_view before, char letter) {
  const Context here = open.back();
  const bool quoted = is_double_quoted(here);
  if ((letter == '"' && quoted) || (letter == ')' && here == Context::Parentheses) ||
      (letter == '`' && here == Context::Backticks)) {
    open.pop_back();
  } else if (letter == '"') {
    open.push_back(expects_script(before) ? Context::DoubleQuotedScript : Context::DoubleQuotes);
  } else if (letter == '`') {
    open.push_back(Context::Backticks);
  } else if (letter == '(' && (!quoted || before.ends_with('$'))) {
    open.push_back(Context::Parentheses);
  }
}

}  // namespace

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + '\'';
}

std::string to_shell_script(std::string_view command) {
  if (kOnWindows) return to_cmd_script(command);
  std::string script;
  std::vector<Context> open{Context::Plain};
  while (!command.empty()) {
    std::size_t taken = 1;
    if (command.starts_with("{}")) {
      script += folder_in(open.back());
      taken = 2;
    } else if (command.starts_with('\\')) {
      taken = std::min<std::size_t>(2, command.size());
      script += command.substr(0, taken);
    } else if (command.starts_with('\'') && !is_double_quoted(open.back())) {
      const std::string_view inside = command.substr(1, command.find('\'', 1) - 1);
      script += '\'' + (expects_script(script)
                            ? to_shell_script(inside)
                            : replace_braces(inside, '\'' + folder_in(Context::Plain) + '\''));
      script += command.substr(inside.size() + 1, 1);
      taken = std::min(inside.size() + 2, command.size());
    } else {
      track(open, script, command.front());
      script += command.front();
    }
    command.remove_prefix(taken);
  }
  return script;
}

}  // namespace sightline::grader
