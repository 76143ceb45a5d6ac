#include "shell/grader/run/programs.hpp"

#include <algorithm>
#include <vector>

#include "core/base/limits.hpp"
#include "core/text/text_reader.hpp"
#include "shell/grader/run/recipes.hpp"
#include "shell/grader/run/sources.hpp"
#include "shell/io/files.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;
using Choice = std::vector<const Source*>;
using Entry = Source::Entry;

/// Narrows `choice` to the sources that pass the test. If none does, it is left as it is.
template <typename Test>
void prefer(Choice& choice, Test passes) {
  if (std::ranges::none_of(choice, passes)) return;
  std::erase_if(choice, [&](const Source* source) { return !passes(source); });
}

std::string stem_of(const Source& source) {
  return lower_case(source.path.stem().string());
}

bool is_a_test(const Source& source) {
  const std::string stem = stem_of(source);
  return stem.starts_with("test") || stem.ends_with("_test");
}

/// The sources that could be the program, narrowed by one preference after another. More than one
/// is left only if nothing tells them apart.
Choice choose(const std::vector<Source>& sources) {
  Choice choice;
  for (const Source& source : sources) {
    const auto is_same = [&](const Source* other) {
      return other->path.filename() == source.path.filename() && other->text == source.text;
    };
    if (std::ranges::none_of(choice, is_same)) choice.push_back(&source);
  }
  prefer(choice, [](const Source* source) { return source->entry != Entry::None; });
  prefer(choice, [](const Source* source) { return is_course_name(stem_of(*source)); });
  prefer(choice, [](const Source* source) { return stem_of(*source) == "homework"; });
  const Choice starts = choice;
  prefer(choice, [&](const Source* source) {
    return std::ranges::none_of(starts, [&](const Source* other) {
      return source->is_used_by(*other) && !is_a_test(*other);
    });
  });
  prefer(choice, [](const Source* source) { return !is_a_test(*source); });
  prefer(choice, [](const Source* source) { return source->entry == Entry::Main; });
  prefer(choice, [](const Source* source) { return stem_of(*source) == "main"; });
  return choice;
}

bool has_target(const std::string& makefile, const std::string& target) {
  const std::string text = '\n' + makefile;
  return text.find('\n' + target + ':') != std::string::npos ||
         text.find('\n' + target + " :") != std::string::npos;
}

/// The script that builds with a Makefile. It uses -B, since an executable that came in the zip was
/// built for another machine. It then links .program to the new executable named homework, or else
/// to the only new one.
constexpr std::string_view kMake = R"sh(
find . -type f -exec touch -t 200001010000 {} +
touch -t 200001020000 .before
make -B || exit
made() { find . -type f -perm -100 -newer .before ! -name '*.so' "$@"; }
program=$(made -name homework)
[ -n "$program" ] || program=$(made)
[ ! -f "$program" ] || exec ln -sf "$program" .program
)sh";
/// The end of the build script for a Makefile with no `run` target. It is reached only if make
/// built no one program to run, and fails the build with a message that says so.
constexpr std::string_view kNothingMade = R"sh(
echo "error: expected make to build one program, or one named homework; it built:" \
  ${program:-nothing} >&2
exit 1
)sh";

/// The program as the student's Makefile builds it, if they have one that should be used. `main` is
/// the source with the entry point, or null if that is not known.
std::optional<Program> made_program(const Source* main, const StudentFiles& work) {
  if (kOnWindows) return std::nullopt;  // `kMake` needs /bin/sh.
  std::vector<fs::path> makefiles;
  for (const fs::path& file : work.files) {
    const std::string name = name_of(file);
    if (name != "Makefile" && name != "makefile" && name != "GNUmakefile") continue;
    // A Makefile that CMake wrote is full of the paths of the student's own machine.
    if (fs::exists(work.folder / file.parent_path() / "CMakeCache.txt")) continue;
    if (main == nullptr || is_within(main->path, file.parent_path())) makefiles.push_back(file);
  }
  if (makefiles.empty()) return std::nullopt;
  const fs::path makefile = *std::ranges::min_element(
      makefiles, {}, [](const fs::path& path) { return std::distance(path.begin(), path.end()); });
  const std::string text =
      read_bytes((work.folder / makefile).string(), kMegabyte).value.value_or("");
  const bool scripted = main != nullptr && !main->is_native();
  if (scripted && !has_target(text, "homework")) return std::nullopt;

  Recipe recipe{"Make", {std::string(kMake)}, "", {"make"}, {}};
  recipe.run = "[ ! -e .program ] || exec \"$(readlink .program)\"; ";
  if (has_target(text, "run")) {
    recipe.run += "exec make -s run";
  } else if (scripted && main->syntax == Syntax::Python) {
    recipe.run += "exec python3 " + as_argument(main->path, makefile.parent_path());
  } else if (scripted) {
    return std::nullopt;
  } else {
    recipe.builds.front() += kNothingMade;
  }
  for (const Source& source : work.sources) {
    if (main != nullptr ? &source == main : source.entry == Entry::Main) {
      recipe.tools.merge(program_from(source, work).recipes.front().tools);
    }
  }
  return Program{makefile, makefile.parent_path(), {std::move(recipe)}, {}, {}};
}

/// Finds the Java files that are not named after their public classes, and returns each path with
/// its proper one. It changes the paths in `work`, but renames no file.
std::map<fs::path, fs::path> name_after_public_classes(StudentFiles& work) {
  std::map<fs::path, fs::path> renames;
  std::set<fs::path> taken;
  for (Source& source : work.sources) {
    if (source.public_class.empty()) continue;
    const fs::path proper = source.path.parent_path() / (source.public_class + ".java");
    if (fs::exists(fs::symlink_status(work.folder / proper)) || !taken.insert(proper).second)
      continue;
    renames[source.path] = proper;
    source.path = proper;
  }
  return renames;
}

std::string listed(const std::vector<fs::path>& files) {
  // The most files that a message names.
  constexpr std::size_t kMost = 8;
  std::string text;
  for (std::size_t index = 0; index < files.size() && index < kMost; ++index) {
    text += (index == 0 ? "" : ", ") + files[index].generic_string();
  }
  return files.size() > kMost ? text + ", ..." : text;
}

std::string why_no_program(const Choice& choice, const StudentFiles& work) {
  if (work.files.empty()) return "no program was handed in";
  if (choice.empty()) {
    return std::string("no Python, Java, C++ or C program, ") +
           (kOnWindows ? "" : "no Makefile, ") + "and no language of --languages is among " +
           listed(work.files);
  }
  std::vector<fs::path> candidates;
  for (const Source* source : choice) candidates.push_back(source->path);
  if (choice.front()->entry == Entry::None) return "no entry point is in " + listed(candidates);
  return "the program could be any of " + listed(candidates) + "; expected one named homework";
}

}  // namespace

bool is_course_name(const std::string& stem) {
  constexpr std::string_view kName = "homework";
  return lower_case(stem.substr(0, kName.size())) == kName &&
         (stem.size() == kName.size() || is_number(stem.substr(kName.size())));
}

FoundProgram find_program(const fs::path& folder, const Languages& languages,
                          std::uint64_t run_megabytes, const fs::path& named) {
  StudentFiles work{folder, own_files(folder), {}, languages, run_megabytes};
  work.sources = read_sources(folder, work.files, languages);
  const auto renames = name_after_public_classes(work);
  Choice choice = choose(work.sources);
  for (const Source& source : work.sources) {
    if (source.path == (renames.contains(named) ? renames.at(named) : named)) choice = {&source};
  }
  const Source* main = choice.size() == 1 ? choice.front() : nullptr;
  std::optional<Program> program = made_program(main, work);
  if (!program && main != nullptr) program = program_from(*main, work);
  if (!program) return {std::nullopt, why_no_program(choice, work)};

  program->renames = renames;
  for (const auto& [own, proper] : renames) {
    if (program->file == proper) program->file = own;
  }
  for (const Source& source : work.sources) {
    const bool is_a_draft = main != nullptr && &source != main && source.entry != Entry::None &&
                            !source.is_used_by(*main);
    if (is_a_draft && stem_of(source).starts_with("homework") && !is_a_test(source) &&
        source.text != main->text) {
      program->other_candidate = source.path.generic_string();
    }
    // Beside a named file there may be any other work, which is no part of the program.
    const bool is_part =
        named.empty() || &source == main || (main != nullptr && source.is_used_by(*main));
    if (program->foreign_path.empty() && !is_a_draft && is_part)
      program->foreign_path = source.foreign_path;
  }
  return {std::move(program), ""};
}

}  // namespace sightline::grader
