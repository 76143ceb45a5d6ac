#include "shell/grader/intake/suite.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/text/text_reader.hpp"
#include "shell/grader/intake/answer_folder.hpp"
#include "shell/grader/intake/answers.hpp"
#include "shell/grader/intake/submissions.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using lizards::FileKind;

/// Whether a file in the folder of cases is meant as a case. Answers and notes are often kept there
/// too. Any other .txt file counts, so that a damaged case is refused and not skipped.
bool is_meant_as_case(const fs::path& path, const Parsed<std::string>& text) {
  const FileKind kind = text.value ? lizards::kind_of(*text.value) : FileKind::Other;
  const std::string name = lower_case(name_of(path));
  if (name.ends_with('~') || name.ends_with(".bak") || name.starts_with("output")) return false;
  if (kind != FileKind::Other) return kind == FileKind::Task || name.starts_with("input");
  return name.ends_with(".txt") && !name.starts_with("readme") && !name.starts_with("notes");
}

std::optional<SuiteCase> load_case(const fs::path& path, const CaseOverrides& overrides,
                                   const ReadOptions& reading) {
  std::string bytes =
      accept(read_bytes(path.string(), kProgramLimits.file_bytes), path.string(), {});
  Parsed<std::string> decoded = decode_text(bytes, reading.encoding);
  if (!is_meant_as_case(path, decoded)) return std::nullopt;
  claim_input(path.string());
  const std::string text = accept(std::move(decoded), path.string(), reading);
  lizards::Task task = accept(lizards::read_task(text), path.string(), reading);
  task.algorithm = overrides.algorithm.value_or(task.algorithm);
  if (overrides.lizards) {
    task.lizards = *overrides.lizards;
    bytes = write_task_with_givens(task);
  }
  return SuiteCase{name_of(path), std::move(bytes), std::move(task), {}, {}};
}

void load_known_answer(const std::string& path, SuiteCase& known, const ReadOptions& reading) {
  known.known_answer =
      accept(parse_answer(load_bytes(path), known.task.nursery.rows(), reading), path, reading);
  if (known.known_answer->board) {
    const lizards::Judgement judgement = verify_placement(known.task, *known.known_answer->board);
    if (judgement.verdict == lizards::Verdict::Right) return;
    throw Refusal(path + ": this known answer is wrong: " + judgement.reason);
  }
  const fs::path proof = fs::path(path).replace_extension(".proof");
  std::error_code absent;
  if (!fs::is_regular_file(proof, absent)) return;
  known.proof_file = proof.string();
  claim_input(known.proof_file);
}

std::optional<SuiteCase> load_case_folder(const fs::path& folder, const CaseOverrides& overrides,
                                          const ReadOptions& reading) {
  std::error_code absent;
  if (!fs::is_regular_file(folder / "input.txt", absent)) return std::nullopt;
  std::optional<SuiteCase> loaded = load_case(folder / "input.txt", overrides, reading);
  loaded->name = name_of(folder);
  if (fs::is_regular_file(folder / "output.txt", absent)) {
    load_known_answer((folder / "output.txt").string(), *loaded, reading);
  }
  return loaded;
}

void load_known_answers(const std::string& folder, Suite& suite, const ReadOptions& reading) {
  const AnswerFolder answers(folder);
  bool any = false;
  for (SuiteCase& known : suite.cases) {
    if (const auto path = answers.find(known.name)) {
      load_known_answer(*path, known, reading);
      any = true;
    }
  }
  if (any) return;
  warn(folder,
       "has no answer to any case, expected files such as " +
           AnswerFolder::names_for(suite.cases.front().name),
       reading);
}

bool is_task(const fs::path& file) {
  const auto text = decode_text(read_bytes(file.string(), kMegabyte).value.value_or(""));
  return text.value && lizards::kind_of(*text.value) == FileKind::Task;
}

/// Whether `suite` has proofs but no index.csv, which means that writing it was stopped partway.
/// Older versions of `generate --suite` wrote the index and the rubric last, and wrote proofs only
/// for a suite with a rubric.
bool is_half_written(const fs::path& suite) {
  std::error_code absent;
  const auto is_proof = [](const auto& entry) { return entry.path().extension() == ".proof"; };
  return !fs::exists(suite / "index.csv", absent) && fs::is_directory(suite / "answers", absent) &&
         std::ranges::any_of(list(suite / "answers"), is_proof);
}

}  // namespace

double round_points(double points) {
  // Points are rounded to one part in this many, which is far finer than any rubric.
  constexpr double kParts = 1e6;
  return std::round(points * kParts) / kParts;
}

std::vector<std::string> Suite::case_names() const {
  std::vector<std::string> names;
  for (const SuiteCase& each : cases) names.push_back(each.name);
  return names;
}

double Suite::max_score() const {
  double total = 0;
  for (std::size_t index = 0; index < cases.size(); ++index) total += max_points(index);
  return round_points(total);
}

SuitePaths resolve_suite_paths(SuitePaths paths) {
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
  if (paths.rubric.empty() && is_half_written(suite)) {
    throw Refusal(
        suite.string() +
        ": has proofs, but no index.csv and no rubric.csv, so it seems only half written; "
        "generate it again, or grade " +
        paths.cases + " for a point a case");
  }
  // No output may overwrite these files of the suite, even if this grading does not read them.
  for (const char* name : {"index.csv", "rubric.csv", "seed.json"})
    claim_input((suite / name).string());
  return paths;
}

Suite load_suite(const SuitePaths& paths, const CaseOverrides& overrides,
                 const ReadOptions& reading) {
  Suite suite;
  for (const auto& entry : list_in_order(paths.cases)) {
    std::error_code broken_link;
    const auto load_one = entry.is_directory(broken_link) ? load_case_folder : load_case;
    auto loaded =
        entry.is_other(broken_link) ? std::nullopt : load_one(entry.path(), overrides, reading);
    if (loaded) {
      suite.cases.push_back(std::move(*loaded));
    } else {
      warn_of_skipping(entry.path(), "it is not an input file", reading);
    }
  }
  if (suite.cases.empty()) throw Refusal(paths.cases + ": has no cases, expected input files");
  if (!paths.answers.empty()) load_known_answers(paths.answers, suite, reading);
  if (!paths.rubric.empty()) {
    suite.rubric = load(paths.rubric, reading, [&](std::string_view text) {
      return lizards::read_rubric(text, suite.case_names());
    });
  }
  return suite;
}

}  // namespace sightline::grader
