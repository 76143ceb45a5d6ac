#include "core/lizards/marking/program_run.hpp"

#include <utility>

#include "core/text/encoding.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::lizards {

bool is_an_answer(const std::string& bytes) {
  const Parsed<std::string> text = decode_text(bytes);
  return text.value && kind_of(*text.value) == FileKind::Answer;
}

bool ProgramRun::find_answer_in_file(std::string_view name, std::string bytes) {
  if (!is_an_answer(bytes)) return false;
  stray_answer = std::move(bytes);
  stray_place = "in " + std::string(name);
  return true;
}

void ProgramRun::find_answer_in_printed(std::string_view printed) {
  // A program may print anything before its answer, so the last OK or FAIL counts.
  LineReader lines(printed);
  while (const auto line = lines.next()) {
    if (!equals_ignoring_case(line->text, "OK") && !equals_ignoring_case(line->text, "FAIL"))
      continue;
    stray_answer = printed.substr(line->text.data() - printed.data());
    stray_place = "on standard output";
  }
}

void ProgramRun::fail_for_lack_of_output() {
  failure = {Verdict::Missing, "the program wrote no output.txt"};
  if (!stray_place.empty()) failure->reason += ", but an answer " + stray_place;
}

}  // namespace sightline::lizards
