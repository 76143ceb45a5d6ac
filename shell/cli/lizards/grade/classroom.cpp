#include "shell/cli/lizards/grade/classroom.hpp"

#include <algorithm>
#include <utility>

#include "shell/cli/lizards/answers.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using lizards::FileKind;

std::string lower_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

std::string name_of(const fs::path& path) {
  return path.filename().string();
}

/// Pads each run of digits with zeros, so that numbers compare by value.
std::string natural_key(const std::string& name) {
  constexpr std::size_t kDigits = 20;
  std::string key;
  for (std::size_t at = 0; at < name.size();) {
    const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
    if (digits > 0 && digits < kDigits) key.append(kDigits - digits, '0');
    key.append(name, at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return lower_case(key) + '\0' + name;
}

/// What file managers and archivers leave behind.
bool is_litter(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "Thumbs.db" ||
         name == "desktop.ini";
}

std::vector<fs::directory_entry> list(const fs::path& folder) {
  std::vector<fs::directory_entry> entries;
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    if (!is_litter(name_of(at->path()))) entries.push_back(*at);
  }
  if (error) throw Refusal(folder.string() + ": cannot be read as a folder: " + error.message());
  return entries;
}

std::vector<fs::directory_entry> list_in_order(const fs::path& folder) {
  std::map<std::string, fs::directory_entry> sorted;
  for (const auto& entry : list(folder)) sorted.emplace(natural_key(name_of(entry.path())), entry);
  std::vector<fs::directory_entry> entries;
  for (const auto& [key, entry] : sorted) entries.push_back(entry);
  return entries;
}

void warn_of_skipping(const fs::path& path, const std::string& why, const Settings& settings) {
  const Diagnostic warning{0, "skipped: " + why};
  warn(path.string(), {&warning, 1}, settings.reading);
}

std::vector<Student> load_students(const std::string& folder, const Settings& settings) {
  std::vector<Student> students;
  for (const auto& entry : list_in_order(folder)) {
    std::error_code broken_link;
    if (entry.is_directory(broken_link)) {
      students.push_back({name_of(entry.path()), fs::canonical(folder) / entry.path().filename()});
    } else {
      warn_of_skipping(entry.path(), "a submission is a folder, and this is not", settings);
    }
  }
  if (students.empty()) throw Refusal(folder + ": has no students, expected a folder for each");
  return students;
}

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
    bytes = write_task(task);
  }
  return Case{.name = name_of(path),
              .input = std::move(bytes),
              .marks = {std::move(task), students},
              .seconds = std::vector<std::optional<double>>(students),
              .known_answer = {},
              .status = {},
              .settled_by = {}};
}

/// "output7.txt" for "input7.txt"; empty for a name without "input" in it.
std::string output_name(const std::string& case_name) {
  const std::string_view input = "input";
  const std::size_t at = lower_case(case_name).find(input);
  return at == std::string::npos ? "" : std::string(case_name).replace(at, input.size(), "output");
}

}  // namespace

Classroom load_classroom(const std::string& cases, const std::string& submissions,
                         const Settings& settings) {
  const auto entries = list_in_order(cases);
  Classroom classroom{.students = load_students(submissions, settings), .cases = {}};
  for (const auto& entry : entries) {
    std::error_code broken_link;
    auto loaded = entry.is_directory(broken_link) || entry.is_other(broken_link)
                      ? std::nullopt
                      : load_case(entry.path(), classroom.students.size(), settings);
    if (loaded) {
      classroom.cases.push_back(std::move(*loaded));
    } else {
      warn_of_skipping(entry.path(), "it is not an input file", settings);
    }
  }
  if (classroom.cases.empty()) throw Refusal(cases + ": has no cases, expected input files");
  return classroom;
}

void load_known_answers(const std::string& folder, Classroom& classroom, const Settings& settings) {
  const AnswerFolder answers(folder);
  bool any = false;
  for (Case& known : classroom.cases) {
    const auto path = answers.find(known.name);
    if (!path) continue;
    const lizards::Task& task = known.marks.task();
    known.known_answer =
        accept(parse_answer(load_bytes(*path), task.nursery.rows(), settings.reading), *path,
               settings.reading);
    any = true;
    if (!known.known_answer->board) continue;
    const lizards::Judgement judgement = verify_placement(task, *known.known_answer->board);
    if (judgement.verdict != lizards::Verdict::Right) {
      throw Refusal(*path + ": this known answer is wrong: " + judgement.reason);
    }
  }
  if (any) return;
  const Diagnostic warning{0, "has no answer to any case, expected files such as " +
                                  AnswerFolder::names_for(classroom.cases.front().name)};
  warn(folder, {&warning, 1}, settings.reading);
}

AnswerFolder::AnswerFolder(const fs::path& folder) {
  constexpr int kMostWrappers = 4;
  std::error_code broken_link;
  auto entries = list(folder);
  for (int depth = 0; depth < kMostWrappers; ++depth) {
    if (entries.size() != 1 || !entries.front().is_directory(broken_link)) break;
    entries = list(entries.front().path());
  }
  for (const auto& entry : entries) {
    if (entry.is_regular_file(broken_link)) {
      by_lower_case_name_.emplace(lower_case(name_of(entry.path())), entry.path());
    }
  }
}

std::optional<std::string> AnswerFolder::find(const std::string& case_name) const {
  for (const std::string& name : {output_name(case_name), case_name}) {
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
