#pragma once

#include <string>
#include <vector>

#include "core/base/fault.hpp"
#include "shell/cli/lizards/grade/classroom.hpp"

namespace sightline::cli {

/// The board that shows why an answer is wrong.
struct Exhibit {
  const lizards::Nursery* board = nullptr;  ///< Null if there is none to show.
  std::string caption;
  std::vector<Fault> faults;
};

Exhibit exhibit_against(const Case& marked, std::size_t student);

/// Names no other student, so it can be sent as it is.
std::string student_page(const Classroom& classroom, std::size_t student);

/// `files` has the name of each student's page.
std::string class_page(const Classroom& classroom, const std::vector<std::string>& files);

/// index.html and a page for each student, in a folder that is there. Throws `Refusal`.
void write_feedback(const Classroom& classroom, const std::string& folder);

}  // namespace sightline::cli
