// Any table, and the four that a teacher types: a rubric, overrides, languages and groups.
#include "core/text/csv.hpp"
#include "core/lizards/marking/rubric.hpp"
#include "shell/grader/intake/matching.hpp"
#include "shell/grader/intake/overrides.hpp"
#include "shell/grader/run/languages.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sightline;
using namespace sightline::fuzz;
using namespace sightline::grader;
using namespace sightline::lizards;

namespace {

std::vector<std::vector<std::string>> cells_of(const CsvTable& table) {
  std::vector<std::vector<std::string>> cells;
  for (const CsvRow& row : table.rows) {
    cells.emplace_back();
    for (const CsvField& field : row.fields) cells.back().push_back(field.text);
  }
  return cells;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto text = decoded(data, size);
  if (!text) return 0;
  if (auto table = checked(read_csv(*text), *text)) {
    // In quotes, no cell can sway the guess at the separator.
    for (CsvRow& row : table->rows) {
      for (CsvField& field : row.fields) field.quoted = true;
    }
    table->separator = ',';
    const auto again = read_csv(write_csv(*table)).value;
    require(again && cells_of(*again) == cells_of(*table), "a rewritten table reads back the same");
  }

  const std::vector<std::string> names{"input1.txt", "input2.txt"};
  if (const auto rubric = checked(read_rubric(*text, names), *text)) {
    require(rubric->size() == names.size(), "a rubric has a row for each case");
  }
  std::vector<Student> students(2);
  students[0].name = "ann";
  students[1].name = "bo";
  for (const auto& [student, given] :
       checked(read_overrides(*text, students, 10), *text).value_or(Overrides())) {
    require(student < students.size() && given.score >= 0 && given.score <= 10,
            "an override is in range");
  }
  for (const Language& language : checked(read_languages(*text), *text).value_or(Languages())) {
    require(!language.endings.empty() && !language.run.empty(), "a language can be found and run");
  }
  checked(read_groups(*text), *text);
  return 0;
}
