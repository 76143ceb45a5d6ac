#include "shell/cli/lizards/grade/programs.hpp"

#include <algorithm>
#include <vector>

#include "core/base/limits.hpp"
#include "core/base/safe_text.hpp"
#include "shell/cli/common/files.hpp"
#include "shell/cli/lizards/grade/folders.hpp"
#include "shell/cli/lizards/grade/shell_script.hpp"
#include "shell/cli/lizards/grade/sources.hpp"

namespace sightline::cli {
namespace {

namespace fs = std::filesystem;
using Choice = std::vector<const Source*>;
using Entry = Source::Entry;

struct Work {
  fs::path folder;
  std::vector<fs::path> files;
  std::vector<Source> sources;
  std::uint64_t run_megabytes = 0;
};

/// Keeps those that pass, if any does.
template <typename Test>
void prefer(Choice& choice, Test passes) {
  if (std::ranges::none_of(choice, passes)) return;
  std::erase_if(choice, [&](const Source* source) { return !passes(source); });
}

bool is_named_homework(const Source* source) {
  return lower_case(source->path.stem().string()) == "homework";
}

bool is_a_test(const Source& source) {
  const std::string stem = lower_case(source.path.stem().string());
  return stem.starts_with("test") || stem.ends_with("_test");
}

/// One source, unless there is no telling which the program is.
Choice choose(const std::vector<Source>& sources) {
  Choice choice;
  for (const Source& source : sources) {
    const auto is_same = [&](const Source* other) {
      return other->path.filename() == source.path.filename() && other->text == source.text;
    };
    if (std::ranges::none_of(choice, is_same)) choice.push_back(&source);
  }
  prefer(choice, [](const Source* source) { return source->entry != Entry::None; });
  prefer(choice, is_named_homework);
  const Choice starts = choice;
  prefer(choice, [&](const Source* source) {
    return std::ranges::none_of(starts, [&](const Source* other) {
      return source->is_used_by(*other) && !is_a_test(*other);
    });
  });
  prefer(choice, [](const Source* source) { return !is_a_test(*source); });
  prefer(choice, [](const Source* source) { return source->entry == Entry::Main; });
  return choice;
}

/// As one word, and never one that a compiler could take for an option.
std::string argument(const fs::path& path, const fs::path& from) {
  const fs::path root = "/";
  const std::string relative = (root / path).lexically_relative(root / from).generic_string();
  return ' ' + shell_word(relative.find_first_of("-@") == 0 ? "./" + relative : relative);
}

/// Students leave drafts beside their work, so a build that fails is tried again with other files.
/// The first attempt's errors are the ones that are kept.
std::string first_that_builds(const std::string& command, const std::vector<std::string>& attempts,
                              const std::string& libraries = "") {
  std::string script;
  std::set<std::string> tried;
  for (const std::string& files : attempts) {
    if (!tried.insert(files).second) continue;
    script += script.empty() ? command + files + libraries
                             : " || " + command + files + libraries + " 2>/dev/null";
  }
  return script;
}

Recipe python_recipe(const Source& main) {
  const fs::path folder = main.path.parent_path();
  return {main.path, folder, "", "exec python3" + argument(main.path, folder), {"python3"}};
}

Recipe native_recipe(const Source& main, const Work& work) {
  const fs::path folder = main.path.parent_path();
  const std::string compiler = main.language == Language::C ? "gcc" : "g++";
  std::string command = compiler + (main.language == Language::C ? "" : " -std=gnu++20") +
                        " -O2 -w -pthread -o .program";
  std::set<fs::path> header_folders;
  for (const fs::path& file : work.files) {
    if (file.extension() == ".h" || file.extension() == ".hpp") {
      header_folders.insert(file.parent_path());
    }
  }
  for (const fs::path& headers : header_folders) command += " -I" + argument(headers, folder);

  const std::string alone = argument(main.path, folder);
  std::string beside = alone;
  std::string all = alone;
  for (const Source& source : work.sources) {
    const auto includes = [&](const Source& other) { return source.is_used_by(other); };
    const bool fits = source.language == main.language || source.language == Language::C;
    if (!fits || &source == &main || source.entry == Entry::Main ||
        std::ranges::any_of(work.sources, includes)) {
      continue;
    }
    all += argument(source.path, folder);
    if (source.path.parent_path() == folder) beside += argument(source.path, folder);
  }
  return {main.path,
          folder,
          first_that_builds(command, {all, beside, alone}, " -lm"),
          "exec ./.program",
          {compiler}};
}

Recipe java_recipe(const Source& main, const Work& work) {
  // Out of the package's folders, as far as the files are really in them.
  fs::path folder = main.path.parent_path();
  for (std::string package = '.' + main.package;
       !folder.empty() && package.ends_with('.' + name_of(folder)); folder = folder.parent_path()) {
    package.resize(package.size() - name_of(folder).size() - 1);
  }
  const std::string alone = argument(main.path, folder);
  std::string all = alone;
  bool is_utf8 = true;
  for (const Source& source : work.sources) {
    if (source.language != Language::Java || !is_within(source.path, folder)) continue;
    if (&source != &main) all += argument(source.path, folder);
    is_utf8 = is_utf8 && to_valid_utf8(source.text) == source.text;
  }
  const std::string command = std::string("javac -nowarn -proc:none -encoding ") +
                              (is_utf8 ? "UTF-8" : "ISO-8859-1") +
                              " -d .classes -cp .classes -sourcepath .";
  const std::string name = main.main_class.empty() ? main.path.stem().string() : main.main_class;
  // Left alone, Java lets garbage pile up to a share of the machine's memory, whatever our limit.
  const std::string heap = std::to_string(std::max<std::uint64_t>(16, work.run_megabytes * 3 / 4));
  return {main.path,
          folder,
          "mkdir -p .classes; " + first_that_builds(command, {all, alone}),
          "exec java -Xmx" + heap + "m -XX:+UseSerialGC -cp .classes " +
              shell_word(main.package.empty() ? name : main.package + '.' + name),
          {"java", "javac"}};
}

Recipe recipe_for(const Source& main, const Work& work) {
  if (main.is_native()) return native_recipe(main, work);
  return main.language == Language::Java ? java_recipe(main, work) : python_recipe(main);
}

bool has_target(const std::string& makefile, const std::string& target) {
  const std::string text = '\n' + makefile;
  return text.find('\n' + target + ':') != std::string::npos ||
         text.find('\n' + target + " :") != std::string::npos;
}

/// -B, since a program that came in the zip was built for another machine. The script then links
/// .program to the new executable named homework, or else to the only new one.
constexpr std::string_view kMake = R"sh(
find . -type f -exec touch -t 200001010000 {} +
touch -t 200001020000 .before
make -B || exit
made() { find . -type f -perm -100 -newer .before ! -name '*.so' "$@"; }
program=$(made -name homework)
[ -n "$program" ] || program=$(made)
[ ! -f "$program" ] || exec ln -sf "$program" .program
)sh";
constexpr std::string_view kNothingMade = R"sh(
echo "error: expected make to build one program, or one named homework; it built:" \
  ${program:-nothing} >&2
exit 1
)sh";

/// `main` is the source that is the program, if that is known.
std::optional<Recipe> make_recipe(const Source* main, const Work& work) {
  std::vector<fs::path> makefiles;
  for (const fs::path& file : work.files) {
    const std::string name = name_of(file);
    if (name != "Makefile" && name != "makefile" && name != "GNUmakefile") continue;
    // One that CMake wrote is full of the paths of the student's own machine.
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

  Recipe recipe{makefile, makefile.parent_path(), std::string(kMake), "", {"make"}};
  recipe.run = "[ ! -e .program ] || exec \"$(readlink .program)\"; ";
  if (has_target(text, "run")) {
    recipe.run += "exec make -s run";
  } else if (scripted && main->language == Language::Python) {
    recipe.run += "exec python3" + argument(main->path, recipe.folder);
  } else if (scripted) {
    return std::nullopt;
  } else {
    recipe.build += kNothingMade;
  }
  for (const Source& source : work.sources) {
    if (main != nullptr ? &source == main : source.entry == Entry::Main) {
      recipe.tools.merge(recipe_for(source, work).tools);
    }
  }
  return recipe;
}

void name_after_public_classes(Work& work) {
  for (Source& source : work.sources) {
    if (source.public_class.empty()) continue;
    const fs::path proper = source.path.parent_path() / (source.public_class + ".java");
    if (fs::exists(fs::symlink_status(work.folder / proper))) continue;
    fs::rename(work.folder / source.path, work.folder / proper);
    source.path = proper;
  }
}

std::string listed(const std::vector<fs::path>& files) {
  constexpr std::size_t kMost = 8;
  std::string text;
  for (std::size_t index = 0; index < files.size() && index < kMost; ++index) {
    text += (index == 0 ? "" : ", ") + files[index].generic_string();
  }
  return files.size() > kMost ? text + ", ..." : text;
}

std::string why_no_program(const Choice& choice, const Work& work) {
  if (work.files.empty()) return "no program was handed in";
  if (choice.empty()) {
    return "no Python, Java, C++ or C program, and no Makefile, is among " + listed(work.files);
  }
  std::vector<fs::path> candidates;
  for (const Source* source : choice) candidates.push_back(source->path);
  if (choice.front()->entry == Entry::None) return "no entry point is in " + listed(candidates);
  return "the program could be any of " + listed(candidates) + "; expected one named homework";
}

}  // namespace

FoundProgram find_program(const fs::path& folder, std::uint64_t run_megabytes) {
  Work work{folder, own_files(folder), {}, run_megabytes};
  work.sources = read_sources(folder, work.files);
  name_after_public_classes(work);
  const Choice choice = choose(work.sources);
  const Source* main = choice.size() == 1 ? choice.front() : nullptr;
  if (auto made = make_recipe(main, work)) return {std::move(made), ""};
  if (main != nullptr) return {recipe_for(*main, work), ""};
  return {std::nullopt, why_no_program(choice, work)};
}

}  // namespace sightline::cli
