#include "shell/grader/report/similarity.hpp"

#include <algorithm>
#include <map>

#include "core/base/limits.hpp"
#include "core/text/csv.hpp"
#include "shell/grader/intake/digest.hpp"
#include "shell/grader/run/languages.hpp"
#include "shell/grader/run/sources.hpp"
#include "shell/io/console.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// The folder that a source is filed under: the first ending of its language, without the dot.
/// Empty if it is in no language.
std::string language_folder_of(const fs::path& file, const Languages& languages) {
  const Languages own = languages_of(file, languages);
  return own.empty() ? "" : own.front().endings.front().substr(1);
}

/// The student's sources, keyed by their language's folder. Headers go with C++, unless there is
/// only C.
std::map<std::string, std::vector<fs::path>> sources_of(const Student& student,
                                                        const Languages& languages) {
  std::map<std::string, std::vector<fs::path>> by_language;
  std::vector<fs::path> headers;
  std::error_code absent;
  if (!fs::is_directory(student.folder, absent)) return by_language;
  for (const fs::path& file : own_files(student.folder)) {
    if (const std::string language_folder = language_folder_of(file, languages);
        !language_folder.empty()) {
      by_language[language_folder].push_back(file);
    } else if (is_header(file)) {
      headers.push_back(file);
    }
  }
  for (const fs::path& header : headers) {
    by_language[by_language.contains("c") && !by_language.contains("cpp") ? "c" : "cpp"].push_back(
        header);
  }
  return by_language;
}

CsvRow row_of(const std::string& file, const std::string& author) {
  return {0, {{file, false}, {author, false}}};
}

/// Copies the student's sources under `folder`, and adds them to each language's table in
/// `listings`.
void copy_sources(const Student& student, const Languages& languages, const fs::path& folder,
                  std::map<std::string, CsvTable>& listings) {
  // A name that starts as a spreadsheet's formula does gets a harmless prefix in info.csv.
  const bool is_plain = student.name.find_first_of("=+-@\t\r") != 0;
  for (const auto& [language_folder, files] : sources_of(student, languages)) {
    make_folder((folder / language_folder).string());
    std::vector<CsvRow>& rows = listings[language_folder].rows;
    if (rows.empty()) rows.push_back(row_of("filename", "full_name"));
    for (const fs::path& file : files) {
      const fs::path listed = student.file_name / file;
      make_folder((folder / language_folder / listed).parent_path().string());
      fs::copy_file(student.folder / file, folder / language_folder / listed);
      rows.push_back(row_of((is_plain ? "" : "./") + listed.generic_string(),
                            (is_plain ? "" : "'") + student.name));
    }
  }
}

}  // namespace

void write_sources(const std::vector<Student>& students, const fs::path& folder) {
  const Languages usual = usual_languages();
  const auto languages_for = [&](const Student& student) -> const Languages& {
    return student.plan ? student.plan->languages : usual;
  };
  std::string contents;
  for (const Student& student : students) {
    contents += student.file_name + student.work_digest + '\n';
    for (const Language& language : languages_for(student)) {
      for (const std::string& ending : language.endings) contents += ending;
    }
  }
  // A file with the digest of what the folder was made from. It is written last, so if it matches,
  // the folder is complete and up to date.
  const std::string stamp = (folder / ".digest").string();
  if (read_bytes(stamp, kMegabyte).value == digest_of(contents)) return;

  fs::remove(stamp);
  fs::remove_all(folder);
  make_folder(folder.string());
  std::map<std::string, CsvTable> listings;
  bool is_whole = true;
  for (const Student& student : students) {
    try {
      copy_sources(student, languages_for(student), folder, listings);
    } catch (const std::runtime_error& error) {
      tell(folder.string() + ": warning: lacks the work of " + student.name + ": " + error.what());
      is_whole = false;
    }
  }
  for (const auto& [language_folder, listing] : listings) {
    write_file((folder / language_folder / "info.csv").string(), write_csv(listing));
  }
  if (is_whole) write_file(stamp, digest_of(contents));
}

}  // namespace sightline::grader
