#include "shell/cli/lizards/grade/classroom.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "shell/cli/common/files.hpp"
#include "shell/cli/lizards/answers.hpp"
#include "shell/cli/lizards/grade/folders.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using lizards::FileKind;

/// Answers and notes are often kept among the cases. Any other .txt file is a case, if a bad one.
bool is_meant_as_case(const fs::path& path, const Parsed<std::string>& text) {
  const FileKind kind = text.value ? lizards::kind_of(*text.value) : FileKind::Other;
  const std::string name = lower_case(name_of(path));
  if (name.ends_with('~') || name.ends_with(".bak") || name.starts_with("output")) return false;
  if (kind != FileKind::Other) return kind == FileKind::Task || name.starts_with("input");
  return name.ends_with(".txt") && !name.starts_with("readme") && !name.starts_with("notes");
}

std::optional<Case> load_case(const fs::path& path, std::size_t students,
                              const Settings& settings) {
  std::string bytes = load_bytes(path.string());
  Parsed<std::string> decoded = decode_text(bytes, settings.reading.encoding);
  if (!is_meant_as_case(path, decoded)) return std::nullopt;
  const std::string text = accept(std::move(decoded), path.string(), settings.reading);
  lizards::Task task = accept(lizards::read_task(text), path.string(), settings.reading);
  task.algorithm = settings.algorithm.value_or(task.algorithm);
  if (settings.lizards) {
    task.lizards = *settings.lizards;
    bytes = write_task_with_givens(task);
  }
  return Case{.name = name_of(path),
              .input = std::move(bytes),
              .marks = {std::move(task), students},
              .attempts = std::vector<Attempt>(students),
              .known_answer = {},
              .status = {},
              .settled_by = {},
              .placement = {}};
}

/// "output7.txt" for "input7.txt"; empty for a name without "input" in it.
std::string output_name(const std::string& case_name) {
  const std::string_view input = "input";
  const std::size_t at = lower_case(case_name).find(input);
  return at == std::string::npos ? "" : std::string(case_name).replace(at, input.size(), "output");
}

void load_known_answer(const std::string& path, Case& known, const Settings& settings) {
  const lizards::Task& task = known.marks.task();
  known.known_answer = accept(parse_answer(load_bytes(path), task.nursery.rows(), settings.reading),
                              path, settings.reading);
  if (!known.known_answer->board) return;
  const lizards::Judgement judgement = verify_placement(task, *known.known_answer->board);
  if (judgement.verdict != lizards::Verdict::Right) {
    throw Refusal(path + ": this known answer is wrong: " + judgement.reason);
  }
}

std::optional<Case> load_case_folder(const fs::path& folder, std::size_t students,
                                     const Settings& settings) {
  std::error_code absent;
  if (!fs::is_regular_file(folder / "input.txt", absent)) return std::nullopt;
  std::optional<Case> loaded = load_case(folder / "input.txt", students, settings);
  loaded->name = name_of(folder);
  if (fs::is_regular_file(folder / "output.txt", absent)) {
    load_known_answer((folder / "output.txt").string(), *loaded, settings);
  }
  return loaded;
}

void load_known_answers(const std::string& folder, Classroom& classroom, const Settings& settings) {
  const AnswerFolder answers(folder);
  bool any = false;
  for (Case& known : classroom.cases) {
    if (const auto path = answers.find(known.name)) {
      load_known_answer(*path, known, settings);
      any = true;
    }
  }
  if (any) return;
  const Diagnostic warning{0, "has no answer to any case, expected files such as " +
                                  AnswerFolder::names_for(classroom.cases.front().name)};
  warn(folder, {&warning, 1}, settings.reading);
}

bool is_task(const fs::path& file) {
  const auto text = decode_text(read_bytes(file.string(), kMegabyte).value.value_or(""));
  return text.value && lizards::kind_of(*text.value) == FileKind::Task;
}

/// So that 0.1 and 0.2 make 0.3.
double rounded(double points) {
  constexpr double kParts = 1e6;
  return std::round(points * kParts) / kParts;
}

}  // namespace

double Classroom::points(std::size_t index, std::size_t student) const {
  const lizards::RubricRow row = rubric ? (*rubric)[index] : lizards::RubricRow();
  return points_earned(row, cases[index].marks.of(student),
                       row.twin ? &cases[*row.twin].marks.of(student) : nullptr);
}

double Classroom::max_score() const {
  double total = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) total += max_points(index);
  return rounded(total);
}

double Classroom::score(std::size_t student) const {
  double total = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) total += points(index, student);
  return rounded(total);
}

std::string Classroom::explanation(std::size_t index, std::size_t student) const {
  const lizards::Mark& mark = cases[index].marks.of(student);
  if (mark.verdict != lizards::Verdict::Right || points(index, student) == max_points(index)) {
    return mark.reason;
  }
  return "FAIL is right, but earns its points only if its twin " +
         cases[*(*rubric)[index].twin].name + " is solved";
}

std::string Classroom::first_trouble(std::size_t student) const {
  for (const Case& each : cases) {
    const lizards::Mark& mark = each.marks.of(student);
    if (mark.verdict != lizards::Verdict::Right) return each.name + ": " + mark.reason;
  }
  return {};
}

SuitePaths look_into_suite(SuitePaths paths) {
  const fs::path suite = paths.cases;
  std::error_code absent;
  if (!fs::is_directory(suite / "cases", absent)) return paths;
  for (const auto& entry : list(suite)) {
    const bool has_own_cases =
        entry.is_regular_file(absent)
            ? is_task(entry.path())
            : fs::exists(entry.path() / "input.txt", absent) && name_of(entry.path()) != "cases";
    if (has_own_cases) return paths;
  }
  paths.cases = (suite / "cases").string();
  if (paths.answers.empty() && fs::is_directory(suite / "answers", absent)) {
    paths.answers = (suite / "answers").string();
  }
  if (paths.rubric.empty() && fs::exists(suite / "rubric.csv", absent)) {
    paths.rubric = (suite / "rubric.csv").string();
  }
  return paths;
}

Classroom load_classroom(const SuitePaths& suite, std::vector<Student> students,
                         const Settings& settings) {
  Classroom classroom{.students = std::move(students), .cases = {}, .rubric = {}};
  for (const auto& entry : list_in_order(suite.cases)) {
    std::error_code broken_link;
    const auto load_one = entry.is_directory(broken_link) ? load_case_folder : load_case;
    auto loaded = entry.is_other(broken_link)
                      ? std::nullopt
                      : load_one(entry.path(), classroom.students.size(), settings);
    if (loaded) {
      classroom.cases.push_back(std::move(*loaded));
    } else {
      warn_of_skipping(entry.path(), "it is not an input file", settings.reading);
    }
  }
  if (classroom.cases.empty()) throw Refusal(suite.cases + ": has no cases, expected input files");
  if (!suite.answers.empty()) load_known_answers(suite.answers, classroom, settings);
  if (!suite.rubric.empty()) {
    classroom.rubric = load(suite.rubric, settings.reading, [&](std::string_view text) {
      return lizards::read_rubric(text, case_names(classroom));
    });
  }
  return classroom;
}

std::vector<std::string> case_names(const Classroom& classroom) {
  std::vector<std::string> names;
  for (const Case& each : classroom.cases) names.push_back(each.name);
  return names;
}

AnswerFolder::AnswerFolder(const fs::path& folder) {
  constexpr int kMostWrappers = 4;
  std::error_code broken_link;
  auto entries = list(folder);
  for (int depth = 0; depth < kMostWrappers; ++depth) {
    if (entries.size() != 1 || !entries.front().is_directory(broken_link)) break;
    add_case_folder(entries.front().path());
    entries = list(entries.front().path());
  }
  for (const auto& entry : entries) {
    if (entry.is_regular_file(broken_link)) {
      by_lower_case_name_.emplace(lower_case(name_of(entry.path())), entry.path());
    } else {
      add_case_folder(entry.path());
    }
  }
}

void AnswerFolder::add_case_folder(const fs::path& folder) {
  std::error_code absent;
  if (!fs::is_regular_file(folder / "output.txt", absent)) return;
  by_lower_case_name_.emplace(lower_case(name_of(folder)), folder / "output.txt");
}

std::optional<std::string> AnswerFolder::find(const std::string& case_name) const {
  for (const std::string& name : {output_name(case_name), case_name, case_name + ".txt"}) {
    const auto [first, last] = by_lower_case_name_.equal_range(lower_case(name));
    if (first == last) continue;
    const auto exact =
        std::find_if(first, last, [&](const auto& file) { return name_of(file.second) == name; });
    return (exact == last ? first : exact)->second.string();
  }
  return std::nullopt;
}

std::string AnswerFolder::names_for(const std::string& case_name) {
  const std::string output = output_name(case_name);
  return output.empty() ? case_name : output + " or " + case_name;
}

}  // namespace sightline::cli
