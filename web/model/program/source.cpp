#include "web/model/program/source.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <tuple>
#include <utility>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::web {
namespace {

using Signs = std::initializer_list<std::string_view>;

bool has_any(std::string_view text, Signs signs) {
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return text.find(sign) != std::string_view::npos; });
}

/// Whether `importer` has a line that imports `module`.
bool imports(const File& importer, const File& module) {
  const std::string name = module.name.substr(0, module.name.rfind('.'));
  LineReader lines(importer.text);
  while (const auto line = lines.next()) {
    CellReader words(line->text);
    const std::string_view first = words.next();
    if (first != "import" && first != "from") continue;
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
      if (word == name) return true;
      if (first == "from") break;
    }
  }
  return false;
}

bool is_imported(const File& module, std::span<const File> files) {
  return std::ranges::any_of(files, [&](const File& other) {
    return other.name != module.name && imports(other, module);
  });
}

}  // namespace

SourceKind source_kind_by_name(const File& file) {
  const std::string name = lower_case(file.name);
  const auto ends_in = [&](Signs endings) {
    return std::ranges::any_of(endings,
                               [&](std::string_view each) { return name.ends_with(each); });
  };
  if (ends_in({".py", ".pyw"})) return SourceKind::Python;
  if (ends_in({".java", ".cpp", ".cc", ".cxx", ".c", ".h", ".hpp"})) return SourceKind::Compiled;
  return SourceKind::None;
}

SourceKind source_kind_by_text(const File& file) {
  // Only the start of a file is looked at, since a contest's may be very large.
  constexpr std::size_t kBytesLookedAt = 4000;
  const std::string start = '\n' + file.text.substr(0, kBytesLookedAt);
  if (has_any(start, {"\n#include", "\nimport java.", "static void main("}))
    return SourceKind::Compiled;
  const bool calls =
      has_any(start, {" open(", "=open(", "\nopen(", "\nprint(", " print(", " in range("});
  const bool declares =
      has_any(start, {"\nimport ", "\nfrom ", "\ndef "}) && has_any(start, {"):"});
  return calls || declares ? SourceKind::Python : SourceKind::None;
}

Source Source::of(std::vector<File> files) {
  for (File& file : files) {
    if (file.name == kPastedText) file.name = "pasted.py";
  }
  const auto claim = [&](const File& file) {
    const bool has_usual_name =
        file.named_like("homework") || file.named_like("puzzle") || file.named_like("main");
    return std::tuple(!is_imported(file, files), has_usual_name, has_any(file.text, {"__main__"}));
  };
  std::string main = std::ranges::max_element(files, {}, claim)->name;
  return {std::move(files), std::move(main)};
}

bool Source::is_updated_by(const Source& other) const {
  const auto is_module = [&](const File& file) {
    return std::ranges::count(files, file.name, &File::name) > 0 || is_imported(file, files);
  };
  return other.main == main || std::ranges::all_of(other.files, is_module);
}

Source Source::updated_by(const Source& other) const {
  if (other.main == main && other.files.size() > 1) return other;
  Source updated{other.files, main};
  const auto lacks = [&](const File& file) {
    return std::ranges::count(updated.files, file.name, &File::name) == 0;
  };
  const auto is_needed = [&](const File& file) {
    return lacks(file) && (file.name == main || is_imported(file, updated.files));
  };
  // A module that is kept may import another.
  for (auto kept = std::ranges::find_if(files, is_needed); kept != files.end();
       kept = std::ranges::find_if(files, is_needed)) {
    updated.files.push_back(*kept);
  }
  return updated;
}

Source Source::beside(std::span<const File> inputs) const {
  Source all = *this;
  all.files.insert(all.files.end(), inputs.begin(), inputs.end());
  return all;
}

std::string Source::in_words() const {
  std::string text = printable(main);
  const char* joint = ", with ";
  for (const File& file : files) {
    if (file.name != main) text += std::exchange(joint, " and ") + printable(file.name);
  }
  return text;
}

}  // namespace sightline::web
