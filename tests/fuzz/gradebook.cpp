// A Canvas gradebook or a Moodle worksheet: read, matched with a class, and filled in.
#include "shell/grader/intake/matching.hpp"
#include "tests/fuzz/fuzz.hpp"

using namespace sightline;
using namespace sightline::fuzz;
using namespace sightline::grader;

namespace {

std::vector<Student> class_on(Site site) {
  std::vector<Student> students;
  for (const auto& [name, id] : {std::pair{"Ann Roe", "1001"}, {"Red", "501"}, {"bo", ""}}) {
    Student& student = students.emplace_back();
    student.name = student.name_on_site = name;
    student.id = id;
    student.site = student.id.empty() ? Site::None : site;
  }
  return students;
}

void fill(const std::string& bytes, const std::string& assignment) {
  ReadOptions reading;
  reading.encoding = *encoding_named("windows-1252");  // So that there is no warning to print.
  const Gradebook gradebook("grades.csv", bytes, assignment, reading);
  const GradebookLayout& layout = gradebook.layout();
  std::vector<Student> students = class_on(layout.site);
  std::map<std::size_t, double> marks;
  for (const auto& rows : match(gradebook, {{"1001", "Red"}, {"1002", "Red"}}, students).rows) {
    for (const std::size_t row : rows) {
      require(std::ranges::count(layout.students, row) == 1, "only a student's row is filled");
      require(marks.emplace(row, 7).second, "no row gets two marks");
    }
  }
  require(std::ranges::count(layout.uploaded, layout.marks) == 1, "the marks are uploaded");
  require(std::ranges::count(layout.ids, layout.marks) == 0, "no mark replaces an id");
  require(!gradebook.filled(marks, {}).empty(), "there is a file to upload");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const char* assignment : {"", "5"}) {
    try {
      fill(bytes_of(data, size), assignment);
    } catch (const Refusal& refusal) {
      require(std::string_view(refusal.what()).find(": ") != std::string_view::npos,
              "a refusal has a cause");
    }
  }
  return 0;
}
