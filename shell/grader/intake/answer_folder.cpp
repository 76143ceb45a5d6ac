#include "shell/grader/intake/answer_folder.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/lizards/marking/answer_names.hpp"
#include "core/text/text_reader.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {

namespace fs = std::filesystem;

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
  for (const std::string& name : lizards::answer_names(case_name)) {
    const auto [first, last] = by_lower_case_name_.equal_range(lower_case(name));
    if (first == last) continue;
    const auto exact =
        std::find_if(first, last, [&](const auto& file) { return name_of(file.second) == name; });
    return (exact == last ? first : exact)->second.string();
  }
  return std::nullopt;
}

std::string AnswerFolder::names_for(const std::string& case_name) {
  std::vector<std::string> names = lizards::answer_names(case_name);
  names.pop_back();  // "input7.txt.txt" is accepted, but is nothing to ask for.
  return fmt::format("{}", fmt::join(names, " or "));
}

}  // namespace sightline::grader
