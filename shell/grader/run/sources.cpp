#include "shell/grader/run/sources.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "core/base/limits.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Entry = Source::Entry;

struct Token {
  std::string_view text;  ///< A word, a string with its quotes, or one other character.
  /// Whether the token is at the very start of a line, with no indentation.
  bool starts_line = false;
};

bool is_letter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_' || (letter & 0x80) != 0;
}

/// The length of the string literal at the start of `text`, with its quotes. `end` is the quote
/// that opens and closes it. A backslash escapes the character after it.
std::size_t quoted_length(std::string_view text, std::string_view end) {
  std::size_t at = end.size();
  while (at < text.size() && !text.substr(at).starts_with(end)) {
    if (text[at] == '\n' && end.size() == 1) return at;
    at += text[at] == '\\' ? 2 : 1;
  }
  return at + end.size();
}

/// Splits a source into tokens, without its comments. It knows just enough of Python, Java, C++ and
/// C that a `main` in a comment or a string is not taken for an entry point.
std::vector<Token> tokens_of(std::string_view text, Syntax syntax) {
  const bool python = syntax == Syntax::Python;
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  std::vector<Token> tokens;
  for (bool starts_line = true; !text.empty();) {
    std::size_t length = 1;
    bool kept = static_cast<unsigned char>(text.front()) > ' ';
    if (text.starts_with(python ? "#" : "//")) {
      length = text.find('\n');
      kept = false;
    } else if (!python && text.starts_with("/*")) {
      length = std::min(text.find("*/", 2), text.size()) + 2;
      kept = false;
    } else if (text.starts_with(R"(""")") || text.starts_with("'''")) {
      length = quoted_length(text, text.substr(0, 3));
    } else if (text.starts_with('"') || text.starts_with('\'')) {
      length = quoted_length(text, text.substr(0, 1));
    } else if (is_letter(text.front())) {
      length = std::ranges::find_if_not(text, is_letter) - text.begin();
    }
    if (kept) tokens.push_back({text.substr(0, length), starts_line});
    starts_line = text.front() == '\n';
    text.remove_prefix(std::min(length, text.size()));
  }
  return tokens;
}

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// The text of the token `ahead` places after `at`, or before it if `ahead` is negative. Empty past
/// either end.
std::string_view peek(const std::vector<Token>& tokens, std::size_t at, int ahead) {
  return at + ahead < tokens.size() ? tokens[at + ahead].text : "";
}

void scan_python(const std::vector<Token>& tokens, Source& source) {
  bool acting = false;  // Whether this top-level statement is neither a definition nor an import.
  bool importing = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    if (tokens[at].starts_line && word != ")") {
      acting = !is_one_of(word, {"def", "async", "class", "import", "from", "@"});
    }
    if (acting && word == "(") source.entry = std::max(source.entry, Entry::Script);
    if (word == "'__main__'" || word == R"("__main__")") source.entry = Entry::Main;
    const std::string_view before = peek(tokens, at, -1);
    importing = is_one_of(before, {"import", "from"}) ||
                (importing && (is_one_of(word, {",", "."}) || is_one_of(before, {",", "."})));
    if (importing) source.uses.emplace(std::string(word) + ".py");
  }
}

void scan_java(const std::vector<Token>& tokens, Source& source) {
  int depth = 0;
  bool is_public = false;
  std::string outer_class = source.path.stem().string();
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view word = tokens[at].text;
    depth += word == "{" ? 1 : word == "}" ? -1 : 0;
    if (word == "main" && peek(tokens, at, -1) == "void" && peek(tokens, at, 1) == "(") {
      source.entry = Entry::Main;
      if (source.main_class.empty() || outer_class == source.public_class) {
        source.main_class = outer_class;
      }
    }
    if (depth > 0) continue;
    if (word == "package") {
      for (int ahead = 1; !is_one_of(peek(tokens, at, ahead), {";", ""}); ++ahead) {
        source.package += peek(tokens, at, ahead);
      }
    } else if (is_one_of(word, {"class", "enum", "interface", "record"})) {
      outer_class = peek(tokens, at, 1);
      if (is_public && std::ranges::all_of(outer_class, is_letter)) {
        source.public_class = outer_class;
      }
    }
    is_public = word == "public" || (is_public && word != "}");
  }
}

void scan_native(const std::vector<Token>& tokens, Source& source) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view next = peek(tokens, at, 1);
    if (tokens[at].text == "main" && next == "(" &&
        !is_one_of(peek(tokens, at, -1), {":", ".", ">"})) {
      source.entry = Entry::Main;
    }
    if (tokens[at].text == "include" && next.size() > 2 && next.starts_with('"')) {
      source.uses.insert(name_of(next.substr(1, next.size() - 2)));
    }
  }
}

/// Whether the contents of a string literal are a path on the author's own disk, or input.txt in
/// another letter case.
bool is_foreign_path(std::string_view text) {
  const bool has_drive = text.size() > 3 && is_letter(text[0]) && text[1] == ':' &&
                         (text[2] == '/' || text.substr(2).starts_with(R"(\\)") ||
                          (text[2] == '\\' && text[3] >= 'A' && text[3] <= 'Z'));
  const bool is_in_a_home =
      std::ranges::any_of(std::array{"/Users/", "/home/", "/mnt/", "/content/", "~/"},
                          [&](std::string_view start) { return text.starts_with(start); });
  return has_drive || is_in_a_home ||
         (text != "input.txt" && lower_case(std::string(text)) == "input.txt");
}

void scan_strings(const std::vector<Token>& tokens, Source& source) {
  for (const Token& token : tokens) {
    const std::string_view text = token.text;
    if (text.size() < 2 || (text[0] != '"' && text[0] != '\'')) continue;
    if (!is_foreign_path(text.substr(1, text.size() - 2))) continue;
    // The most bytes of the path that a message quotes.
    constexpr std::size_t kLongest = 120;
    const std::string_view whole = source.text;
    const auto line = 1 + std::ranges::count(whole.substr(0, &text.front() - &whole.front()), '\n');
    source.foreign_path = fmt::format("{} at {}:{}", printable(text.substr(0, kLongest)),
                                      source.path.generic_string(), line);
    return;
  }
}

Syntax syntax_of(const fs::path& file) {
  const std::string ending = ending_of(file);
  if (ending == ".py") return Syntax::Python;
  if (ending == ".java") return Syntax::Java;
  if (is_one_of(ending, {".cpp", ".cc", ".cxx", ".c++"})) return Syntax::Cpp;
  return ending == ".c" ? Syntax::C : Syntax::Other;
}

}  // namespace

bool Source::is_used_by(const Source& other) const {
  return this != &other && other.uses.contains(name_of(path));
}

bool is_header(const fs::path& file) {
  return is_one_of(ending_of(file), {".h", ".hpp", ".hh"});
}

std::vector<fs::path> own_files(const fs::path& folder) {
  std::vector<fs::path> files = files_under(folder);
  std::vector<fs::path> environments;
  for (const fs::path& file : files) {
    if (name_of(file) == "pyvenv.cfg") environments.push_back(file.parent_path());
  }
  std::erase_if(files, [&](const fs::path& file) {
    const auto is_tools = [](const fs::path& part) {
      return is_one_of(part.string(), {"site-packages", "CMakeFiles", "node_modules"});
    };
    const auto holds_it = [&](const fs::path& environment) {
      return is_within(file, environment / "bin") || is_within(file, environment / "Scripts");
    };
    return std::any_of(file.begin(), file.end(), is_tools) ||
           std::ranges::any_of(environments, holds_it);
  });
  return files;
}

std::vector<Source> read_sources(const fs::path& folder, const std::vector<fs::path>& files,
                                 const Languages& languages) {
  // A file of more bytes than this is not scanned, and so counts as empty.
  constexpr std::size_t kLargestSource = 8 * kMegabyte;
  std::vector<Source> sources;
  for (const fs::path& file : files) {
    if (languages_of(file, languages).empty()) continue;
    Source source;
    source.path = file;
    source.syntax = syntax_of(file);
    source.text = read_bytes((folder / file).string(), kLargestSource).value.value_or("");
    const std::vector<Token> tokens = tokens_of(source.text, source.syntax);
    scan_strings(tokens, source);
    if (source.is_native()) {
      scan_native(tokens, source);
    } else if (source.syntax == Syntax::Java) {
      scan_java(tokens, source);
    } else if (source.syntax == Syntax::Other) {
      source.entry = Entry::Script;
    } else if (!is_one_of(name_of(file), {"setup.py", "__init__.py"})) {
      scan_python(tokens, source);
    }
    sources.push_back(std::move(source));
  }
  return sources;
}

}  // namespace sightline::grader
