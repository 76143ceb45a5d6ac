#include "shell/grader/report/feedback.hpp"

#include <set>

#include "core/base/limits.hpp"
#include "core/text/safe_text.hpp"
#include "shell/grader/intake/archive.hpp"
#include "shell/grader/report/html.hpp"
#include "shell/grader/report/pages.hpp"
#include "shell/io/claims.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// The first line of a feedback page for Canvas. Canvas gives the page the name of the student's
/// own file, such as homework.py, so the student must rename it.
constexpr std::string_view kRenameMe =
    "<!-- This is your feedback. Give the file a name that ends in .html, and open it. -->\n";

/// The contents of `file`. Empty unless it is a regular file that can be read.
std::string text_of(const fs::path& file) {
  std::error_code absent;
  if (!fs::is_regular_file(file, absent)) return "";
  return read_bytes(file.string(), kProgramLimits.file_bytes).value.value_or("");
}

fs::path page_of(const Student& student, const fs::path& folder) {
  return folder / (student.file_name + ".html");
}

}  // namespace

bool holds_feedback(const fs::path& folder) {
  const std::string index = text_of(folder / "index.html");
  return is_our_page(index) &&
         index.find(std::string("<title>") + kClassTitle) != std::string::npos;
}

void reserve_feedback(const fs::path& folder, const std::vector<Student>& students) {
  std::vector<fs::path> pages{folder / "index.html"};
  for (const Student& student : students) pages.push_back(page_of(student, folder));
  for (const fs::path& page : pages) {
    claim_output(page.string());
    std::error_code absent;
    if (!fs::exists(page, absent) || is_our_page(text_of(page))) continue;
    throw Refusal(
        page.string() +
        ": is not a page of feedback, and would be replaced; give --feedback another folder");
  }
}

void write_student_pages(const Classroom& classroom, const fs::path& folder, const fs::path& zip) {
  make_folder(folder.string());
  const auto outdate_zip = [&] {
    if (!zip.empty()) fs::remove(zip);
  };
  std::set<fs::path> current{folder / "index.html"};
  for (const Student& student : classroom.students) current.insert(page_of(student, folder));
  // Old pages are removed before new ones are written, since on some systems two names that differ
  // only in letter case are the same file.
  for (const auto& entry : list(folder)) {
    const fs::path& page = entry.path();
    if (current.contains(page) || page.extension() != ".html" || !is_our_page(text_of(page)))
      continue;
    outdate_zip();
    fs::remove(page);
  }
  for (std::size_t student = 0; student < classroom.students.size(); ++student) {
    const fs::path page = page_of(classroom.students[student], folder);
    const std::string html = student_page(classroom, student);
    if (text_of(page) == html) continue;
    outdate_zip();
    write_file(page.string(), html);
  }
}

void write_feedback_zip(const Classroom& classroom, const fs::path& folder, const fs::path& zip) {
  if (fs::exists(zip)) return;
  std::vector<ZipEntry> entries;
  for (const Student& student : classroom.students) {
    if (student.feedback_name.empty() || student.is_held()) continue;
    entries.push_back({to_valid_utf8(student.feedback_name),
                       std::string(student.site == Site::Canvas ? kRenameMe : "") +
                           text_of(page_of(student, folder))});
  }
  if (!entries.empty() && has_libarchive()) write_file(zip.string(), grader::zip(entries));
}

}  // namespace sightline::grader
