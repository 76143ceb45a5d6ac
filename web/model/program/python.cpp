#include "web/model/program/python.hpp"

#include <fmt/format.h>

#include <vector>

#include "core/text/error_output.hpp"

namespace sightline::web {

std::string PythonResult::reason(double limit) const {
  switch (ending) {
    case Ending::Succeeded: break;
    case Ending::Failed:
      return with_cause(fmt::format("the program ended with exit status {}", status), errors);
    case Ending::TimedOut: return fmt::format("the program had not ended after {} s", limit);
    case Ending::OutOfMemory: return "the program ran out of memory";
  }
  return "";
}

std::string PythonResult::traceback() const {
  std::string kept;
  const std::string lines = last_lines(errors);
  for (std::string_view rest = lines; !rest.empty();) {
    const std::string_view line = rest.substr(0, rest.find('\n') + 1);
    rest.remove_prefix(line.size());
    if (line.find_first_not_of(" ^~\n") != std::string_view::npos) kept += line;
  }
  return kept;
}

std::string what_the_page_lacks(std::string_view errors, std::string_view instead) {
  using Texts = std::vector<std::string>;
  if (!line_with(errors, Texts{"Missing parentheses in call to", "name 'xrange'"}).empty()) {
    return fmt::format("This looks like Python 2, and the page has only Python 3. {}", instead);
  }
  const std::string line =
      line_with(errors, Texts{"No module named", "is included in the Pyodide"});
  const std::size_t first = line.find('\'');
  if (first == std::string::npos) return "";
  return fmt::format(
      "The page has no module {}: it has only Python's standard library, less what needs an "
      "operating system. If the module is your "
      "own, open its file too. {}",
      line.substr(first, line.find('\'', first + 1) + 1 - first), instead);
}

}  // namespace sightline::web
