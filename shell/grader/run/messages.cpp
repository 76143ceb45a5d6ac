#include "shell/grader/run/messages.hpp"

#include <algorithm>
#include <vector>

#include "core/text/safe_text.hpp"

namespace sightline::grader {
namespace {

using Lines = std::vector<std::string>;

/// The most lines of standard error that a report quotes.
constexpr std::size_t kLinesShown = 20;
/// The most bytes of one line that a report quotes.
constexpr std::size_t kLongestLine = 200;

/// The lines of `errors` that are not blank, made printable. They keep their indentation, by which
/// compilers and Python point at a column.
Lines lines_of(std::string_view errors) {
  Lines lines;
  while (!errors.empty()) {
    const std::string_view line = errors.substr(0, errors.find_first_of("\r\n"));
    errors.remove_prefix(std::min(line.size() + 1, errors.size()));
    const std::size_t indentation = line.find_first_not_of(" \t");
    if (indentation == std::string_view::npos) continue;
    const std::size_t start = indentation < kLongestLine / 2 ? 0 : indentation;
    lines.push_back(printable(line.substr(start, kLongestLine)));
  }
  return lines;
}

std::string joined(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::string unindented(const std::string& line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

Lines::const_iterator find_line(const Lines& lines, std::span<const std::string> signs) {
  return std::ranges::find_if(lines, [&](const std::string& line) {
    return std::ranges::any_of(
        signs, [&](const std::string& sign) { return line.find(sign) != std::string::npos; });
  });
}

}  // namespace

std::string with_cause(const ProcessResult& result) {
  const Lines lines = lines_of(result.errors);
  if (result.ending != ProcessResult::Ending::Failed || lines.empty()) return result.reason;
  // Linkers, compilers, Java and C++'s exceptions give the cause first. Python gives it last.
  auto first = find_line(lines, Lines{"undefined reference", "multiple definition"});
  if (first == lines.end()) {
    first = find_line(lines, Lines{"error:", "Exception in", "terminate called", "libc++abi:"});
  }
  if (first == lines.end() || result.errors.find("Traceback") != std::string::npos) {
    first = lines.end() - 1;
  }
  std::string cause = unindented(*first);
  if (const auto what = find_line(lines, Lines{"what():"}); what > first && what != lines.end()) {
    cause += "; " + unindented(*what);
  }
  // The cause is left out if the reason has it already, as when a shell prints a signal's name.
  if (result.reason.find(cause) != std::string::npos) return result.reason;
  return result.reason + ": " + cause;
}

std::string line_with(std::string_view messages, std::span<const std::string> signs) {
  const Lines lines = lines_of(messages);
  const auto found = find_line(lines, signs);
  return found == lines.end() ? "" : unindented(*found);
}

std::string first_complaints(std::string_view errors) {
  const Lines lines = lines_of(errors);
  // Skips any warnings, and starts one line before the first error: that line names the function.
  auto first = find_line(lines, Lines{"error:", "undefined reference", "multiple definition"});
  first = first == lines.end() || first == lines.begin() ? lines.begin() : first - 1;
  const std::span rest(first, lines.end());
  return joined(rest.first(std::min(kLinesShown, rest.size())));
}

std::string last_lines(std::string_view errors) {
  const Lines lines = lines_of(errors);
  return joined(std::span(lines).last(std::min(kLinesShown, lines.size())));
}

std::string what_is_lacking(std::string_view errors) {
  static const Lines software{"No module named",      "error: package ",  "cannot find -l",
                              "shared object file",   ": not found",      "command not found",
                              "NoClassDefFoundError", "ClassVersionError"};
  static const Lines files{"No such file",          "' file not found",    "Directory nonexistent",
                           "FileNotFoundException", "NoSuchFileException", "Read-only file system"};
  if (const std::string line = line_with(errors, software); !line.empty()) {
    return "it needs something that this machine lacks, or that was not handed in: " + line;
  }
  static const Lines of_make{"missing separator", "No rule to make target",
                             "expected make to build"};
  if (const std::string line = line_with(errors, of_make); !line.empty()) {
    return "its Makefile is at fault, and the program may not be: " + line;
  }
  const std::string line = line_with(errors, files);
  return line.empty() ? "" : "it needs a file that is not here: " + line;
}

}  // namespace sightline::grader
