#include "shell/grader/run/recipes.hpp"

#include <algorithm>

#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/grader/run/shell_script.hpp"
#include "shell/io/folders.hpp"

namespace sightline::grader {
namespace {

namespace fs = std::filesystem;

/// Each placeholder, such as "{main}", with the text that it stands for.
using Placeholders = std::map<std::string, std::string>;

/// Replaces the placeholders in one pass, so that braces in a file's name stay as they are.
std::string expand_placeholders(std::string_view command, const Placeholders& placeholders) {
  std::string script;
  while (!command.empty()) {
    const auto placeholder = std::ranges::find_if(
        placeholders, [&](const auto& each) { return command.starts_with(each.first); });
    script += placeholder == placeholders.end() ? command.substr(0, 1) : placeholder->second;
    command.remove_prefix(placeholder == placeholders.end() ? 1 : placeholder->first.size());
  }
  return script;
}

/// The folder in which to build and run: that of the source `main`. For Java it is the folder above
/// those of the package, as far as the file really lies in folders with the package's names.
fs::path working_folder(const Source& main) {
  fs::path folder = main.path.parent_path();
  for (std::string package = '.' + main.package;
       !folder.empty() && package.ends_with('.' + name_of(folder)); folder = folder.parent_path()) {
    package.resize(package.size() - name_of(folder).size() - 1);
  }
  return folder;
}

bool is_built_with(const Source& source, const Source& main, const StudentFiles& work) {
  if (&source == &main) return false;
  if (main.syntax == Syntax::Java) {
    return source.syntax == Syntax::Java && is_within(source.path, working_folder(main));
  }
  if (!main.is_native()) return ending_of(source.path) == ending_of(main.path);
  const auto includes = [&](const Source& other) { return source.is_used_by(other); };
  return (source.syntax == main.syntax || source.syntax == Syntax::C) &&
         source.entry != Source::Entry::Main && std::ranges::none_of(work.sources, includes);
}

/// Three lists of sources to try building, since students leave drafts beside their work: all that
/// could belong to the program, then only those in the folder of `main`, and then `main` alone.
std::vector<std::string> source_lists(const Source& main, const StudentFiles& work) {
  const fs::path folder = working_folder(main);
  const std::string alone = as_argument(main.path, folder);
  std::string all = alone;
  std::string beside = alone;
  for (const Source& source : work.sources) {
    if (!is_built_with(source, main, work)) continue;
    const std::string argument = ' ' + as_argument(source.path, folder);
    all += argument;
    if (source.path.parent_path() == main.path.parent_path()) beside += argument;
  }
  return {all, beside, alone};
}

/// The placeholders that are the same in every attempt at a build: all but {options} and {sources}.
Placeholders placeholders_for(const Source& main, const StudentFiles& work) {
  const fs::path folder = working_folder(main);
  std::set<fs::path> header_folders;
  for (const fs::path& file : work.files) {
    if (is_header(file)) header_folders.insert(file.parent_path());
  }
  std::string includes;
  for (const fs::path& headers : header_folders) includes += " -I " + as_argument(headers, folder);
  const bool is_utf8 = std::ranges::all_of(work.sources, [&](const Source& source) {
    return source.syntax != main.syntax || to_valid_utf8(source.text) == source.text;
  });
  const std::string name = main.main_class.empty() ? main.path.stem().string() : main.main_class;
  // Java's heap, in megabytes: three quarters of the limit, leaving the rest for the virtual
  // machine.
  const std::uint64_t heap = std::max<std::uint64_t>(16, work.run_megabytes * 3 / 4);
  return {{"{main}", as_argument(main.path, folder)},
          {"{includes}", includes},
          {"{encoding}", is_utf8 ? "UTF-8" : "ISO-8859-1"},
          {"{class}", shell_word(main.package.empty() ? name : main.package + '.' + name)},
          {"{heap}", std::to_string(heap)}};
}

Recipe recipe_in(const Language& language, const Source& main, const StudentFiles& work) {
  Recipe recipe{
      language.name, {}, "", {language.needs.begin(), language.needs.end()}, language.signs};
  Placeholders placeholders = placeholders_for(main, work);
  const std::vector<std::string> lists = source_lists(main, work);
  std::vector<std::string> options = language.options;
  if (options.empty()) options.emplace_back();
  placeholders["{options}"] = options.front();
  placeholders["{sources}"] = lists.front();
  recipe.run = expand_placeholders(language.run, placeholders);
  for (const std::string& option : options) {
    for (const std::string& sources : lists) {
      placeholders["{options}"] = option;
      placeholders["{sources}"] = sources;
      const std::string build = expand_placeholders(language.build, placeholders);
      if (!build.empty() && std::ranges::count(recipe.builds, build) == 0) {
        recipe.builds.push_back(build);
      }
    }
  }
  return recipe;
}

/// The languages that `main` may be in: one, if its #! line or else its name says which.
Languages candidates_for(const Source& main, const StudentFiles& work) {
  Languages languages = languages_of(main.path, work.languages);
  const std::string first_line =
      main.text.starts_with("#!") ? main.text.substr(0, main.text.find('\n')) : "";
  for (const std::string& label : {first_line, lower_case(name_of(main.path))}) {
    for (const Language& language : languages) {
      const auto is_there = [&](const std::string& sign) {
        return label.find(sign) != std::string::npos;
      };
      if (std::ranges::any_of(language.signs, is_there)) return {language};
    }
  }
  return languages;
}

}  // namespace

Program program_from(const Source& main, const StudentFiles& work) {
  Program program{main.path, working_folder(main), {}, {}, {}};
  for (const Language& language : candidates_for(main, work)) {
    program.recipes.push_back(recipe_in(language, main, work));
  }
  return program;
}

std::string as_argument(const fs::path& path, const fs::path& from) {
  const fs::path root = "/";
  const std::string relative = (root / path).lexically_relative(root / from).generic_string();
  return shell_word(relative.find_first_of("-@") == 0 ? "./" + relative : relative);
}

}  // namespace sightline::grader
