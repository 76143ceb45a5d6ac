#include "shell/grader/intake/answers.hpp"

#include <utility>

namespace sightline::grader {

Parsed<lizards::Answer> parse_answer(std::string bytes, int side, const ReadOptions& options) {
  const Parsed<std::string> text = decode_text(std::move(bytes), options.encoding);
  if (!text.value) return {.value = {}, .error = text.error, .warnings = {}};
  // Warnings about the encoding are dropped. The characters that cause them can only be in a title
  // line, which gets a warning of its own, or after FAIL, where any text is allowed.
  Parsed<lizards::Answer> answer = lizards::read_answer(*text.value, side);
  if (options.strict && !answer.warnings.empty()) {
    return {.value = {}, .error = as_error(answer.warnings.front()), .warnings = {}};
  }
  return answer;
}

}  // namespace sightline::grader
