#include "web/model/document/files.hpp"

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::web {
namespace {

std::string locate(const File& file, const Diagnostic& diagnostic) {
  const std::string line = diagnostic.line == 0 ? "" : ':' + std::to_string(diagnostic.line);
  return printable(file.name) + line + ": " + diagnostic.message;
}

}  // namespace

bool File::named_like(std::string_view start) const {
  return equals_ignoring_case(std::string_view(name).substr(0, start.size()), start);
}

void OpenReport::refuse(const File& file, const Diagnostic& error) {
  errors.push_back(locate(file, error));
}

void OpenReport::warn(const File& file, const Diagnostic& warning) {
  warnings.push_back(locate(file, warning));
}

}  // namespace sightline::web
