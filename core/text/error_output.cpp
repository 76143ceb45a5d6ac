#include "core/text/error_output.hpp"

#include <algorithm>
#include <vector>

#include "core/text/safe_text.hpp"

namespace sightline {
namespace {

using Quoted = std::vector<std::string>;

/// The most lines of standard error that a report quotes.
constexpr std::size_t kLinesShown = 20;
/// The most bytes of one line that a report quotes.
constexpr std::size_t kLongestLine = 200;

/// The lines of `errors` that are not blank, made printable. They keep their indentation, by which
/// compilers and Python point at a column.
Quoted printable_lines(std::string_view errors) {
  Quoted lines;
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

std::string as_text(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) text += line + '\n';
  return text;
}

std::string unindented(const std::string& line) {
  return line.substr(std::min(line.find_first_not_of(' '), line.size()));
}

Quoted::const_iterator find_line(const Quoted& lines, std::span<const std::string> signs) {
  return std::ranges::find_if(lines, [&](const std::string& line) {
    return std::ranges::any_of(
        signs, [&](const std::string& sign) { return line.find(sign) != std::string::npos; });
  });
}

}  // namespace

std::string with_cause(const std::string& reason, std::string_view errors) {
  const Quoted lines = printable_lines(errors);
  if (lines.empty()) return reason;
  // Linkers, compilers, Java and C++'s exceptions give the cause first. Python gives it last.
  auto first = find_line(lines, Quoted{"undefined reference", "multiple definition"});
  if (first == lines.end()) {
    first = find_line(lines, Quoted{"error:", "Exception in", "terminate called", "libc++abi:"});
  }
  if (first == lines.end() || errors.find("Traceback") != std::string::npos) {
    first = lines.end() - 1;
  }
  std::string cause = unindented(*first);
  if (const auto what = find_line(lines, Quoted{"what():"}); what > first && what != lines.end()) {
    cause += "; " + unindented(*what);
  }
  // The cause is left out if the reason has it already, as when a shell prints a signal's name.
  if (reason.find(cause) != std::string::npos) return reason;
  return reason + ": " + cause;
}

std::string line_with(std::string_view messages, std::span<const std::string> signs) {
  const Quoted lines = printable_lines(messages);
  const auto found = find_line(lines, signs);
  return found == lines.end() ? "" : unindented(*found);
}

std::string first_complaints(std::string_view errors) {
  const Quoted lines = printable_lines(errors);
  // Skips any warnings, and starts one line before the first error: that line names the function.
  auto first = find_line(lines, Quoted{"error:", "undefined reference", "multiple definition"});
  first = first == lines.end() || first == lines.begin() ? lines.begin() : first - 1;
  const std::span rest(first, lines.end());
  return as_text(rest.first(std::min(kLinesShown, rest.size())));
}

std::string last_lines(std::string_view errors) {
  const Quoted lines = printable_lines(errors);
  return as_text(std::span(lines).last(std::min(kLinesShown, lines.size())));
}

}  // namespace sightline
