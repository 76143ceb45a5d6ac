#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <map>
#include <string>

#include "core/base/limits.hpp"
#include "shell/grader/intake/student.hpp"
#include "shell/io/exit_status.hpp"
#include "shell/io/files.hpp"

namespace sightline::grader {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// Each file's content, by its path.
using Files = std::map<std::string, std::string>;

inline void write_files(const std::filesystem::path& folder, const Files& files) {
  for (const auto& [name, content] : files) {
    make_folder((folder / name).parent_path().string());
    write_file((folder / name).string(), content);
  }
}

/// The student whom a file of a site's download names, or else one with a folder of that name.
inline Student student_of(const std::string& file) {
  const SiteName read = read_site_name(file).value_or(SiteName{Site::None, file, "", ""});
  Student student;
  student.name = student.name_on_site = read.student;
  student.site = read.site;
  student.id = read.id;
  return student;
}

/// Empty if `work` is not refused.
std::string refusal_of(const auto& work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "";
}

}  // namespace sightline::grader
