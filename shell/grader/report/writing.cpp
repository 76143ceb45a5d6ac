#include "shell/grader/report/writing.hpp"

#include <functional>

#include "shell/grader/report/feedback.hpp"
#include "shell/grader/report/pages.hpp"
#include "shell/grader/report/similarity.hpp"
#include "shell/grader/report/tables.hpp"
#include "shell/io/console.hpp"
#include "shell/io/files.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// Removes the results' upload.csv if `marks` differs from the stored marks.csv, so that the
/// teacher cannot upload the earlier marks by mistake.
void remove_outdated_upload(const Results& results, const std::string& marks) {
  const std::string upload = results.path_of("upload.csv");
  if (read_bytes(results.path_of("marks.csv"), marks.size()).value == marks) return;
  if (fs::remove(upload))
    tell(upload + ": removed, since it had earlier marks; --gradebook writes a new one");
}

}  // namespace

void write_reports(Graded& graded, const GradingRequest& request, const Results* results) {
  const Classroom& classroom = graded.classroom;
  const Outputs& outputs = request.outputs;
  const char separator = outputs.separator.value_or(',');
  const auto attempt = [&](const std::function<void()>& write) {
    try {
      write();
    } catch (const std::runtime_error& error) {
      tell(error.what());
      graded.all_written = false;
    }
  };
  const auto in_results = [&](const char* name) {
    return results == nullptr ? "" : results->path_of(name);
  };

  bool uploaded = false;
  for (const std::string& path : {outputs.upload, in_results("upload.csv")}) {
    if (path.empty() || request.gradebook.empty()) continue;
    attempt([&] {
      if (!graded.upload) throw Refusal(path + ": not written, as grading was interrupted");
      update_file(path, graded.upload->text);
      uploaded = true;
    });
  }
  if (!uploaded) graded.upload.reset();
  if (!outputs.marks.empty()) {
    attempt([&] { write_file(outputs.marks, marks_csv(classroom, separator, false)); });
  }
  for (const std::string& path : {outputs.details, in_results("details.csv")}) {
    if (!path.empty()) attempt([&] { update_file(path, details_csv(classroom, separator)); });
  }
  if (!outputs.feedback.empty()) {
    attempt([&] {
      write_student_pages(classroom, outputs.feedback);
      write_file(outputs.feedback + "/index.html", class_page(classroom, "", false));
    });
  }
  if (results == nullptr) return;
  attempt([&] {
    const std::string marks = marks_csv(classroom, separator, true);
    if (!uploaded) remove_outdated_upload(*results, marks);
    update_file(in_results("marks.csv"), marks);
  });
  attempt([&] { update_file(in_results("index.html"), class_page(classroom, "feedback/", true)); });
  attempt([&] {
    write_student_pages(classroom, in_results("feedback"), in_results("feedback.zip"));
    if (graded.complete)
      write_feedback_zip(classroom, in_results("feedback"), in_results("feedback.zip"));
  });
  attempt([&] { write_sources(classroom.students, in_results("sources")); });
}

}  // namespace sightline::grader
