#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace sightline::grader {

/// The files of a folder that holds one answer for each case.
class AnswerFolder {
 public:
  /// Lists `folder`. If that holds nothing but one folder, as unpacking an archive often leaves, it
  /// lists the inner folder. Throws `Refusal` if it cannot.
  explicit AnswerFolder(const std::filesystem::path& folder);

  /// The path of a case's answer: a file with one of its `lizards::answer_names`, or output.txt in
  /// a folder of that name. Only a regular file will do, since a pipe or a device could keep a
  /// reader waiting for ever.
  std::optional<std::string> find(const std::string& case_name) const;

  /// The names that `find` looks for, for a message.
  static std::string names_for(const std::string& case_name);

 private:
  void add_case_folder(const std::filesystem::path& folder);

  std::multimap<std::string, std::filesystem::path> by_lower_case_name_;
};

}  // namespace sightline::grader
