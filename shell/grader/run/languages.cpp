#include "shell/grader/run/languages.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "core/text/csv.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"
#include "shell/io/folders.hpp"
#include "shell/io/system.hpp"

namespace sightline::grader {
namespace {

using Words = std::vector<std::string>;

/// The version number of the format of the table that --languages names.
constexpr int kVersion = 1;

/// Text that shows a program to be in Python 2: mostly pieces of the errors that Python 3 gives for
/// it.
Words signs_of_python2() {
  return {"python2",
          "Missing parentheses in call to",
          "print(<message>",
          "multiple exception types must be parenthesized",
          "parameters cannot be parenthesized",
          "TabError",
          "name 'xrange'",
          "name 'raw_input'",
          "name 'unicode'",
          "name 'long'",
          "name 'file'",
          "name 'reduce'",
          "name 'cmp'",
          "attribute 'iteritems'",
          "attribute 'iterkeys'",
          "attribute 'itervalues'",
          "attribute 'has_key'",
          "attribute 'maxint'",
          "attribute 'clock'",
          "named 'Queue'",
          "named 'cPickle'",
          "named 'sets'",
          "named 'StringIO'",
          "'range'",
          "'map'",
          "'zip'",
          "'filter'",
          "'dict_keys'",
          "'dict_values'",
          "'dict_items'",
          "'izip'",
          "'cmp' is an invalid",
          "not supported between instances",
          "'float' object cannot be interpreted as an integer",
          "integers or slices, not float",
          "a bytes-like object is required"};
}

/// Each of `options` with `flag` added, and then each as it is, for a compiler that lacks the flag.
Words with_and_without(const std::string& flag, const Words& options) {
  Words both;
  for (const std::string& option : options) both.push_back(option + ' ' + flag);
  both.insert(both.end(), options.begin(), options.end());
  return both;
}

/// The pieces between any of `separators`, without spaces at their ends. None is empty.
Words split(std::string_view text, std::string_view separators) {
  Words pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
    const std::size_t first = piece.find_first_not_of(' ');
    if (first == std::string_view::npos) continue;
    pieces.emplace_back(piece.substr(first, piece.find_last_not_of(' ') + 1 - first));
  }
  return pieces;
}

/// Sets the members of `language` from a row of a teacher's table. An empty cell changes nothing.
void fill(Language& language, const CsvRow& header, const CsvRow& row) {
  const auto take = [&](std::string_view heading, std::string_view separators, Words& words) {
    if (const auto cell = row.under(header, heading); !cell.empty())
      words = split(cell, separators);
  };
  take("endings", " ,|", language.endings);
  take("needs", " ,|", language.needs);
  take("options", "|", language.options);
  take("signs", "|", language.signs);
  for (std::string& ending : language.endings) {
    ending = '.' + lower_case(ending.substr(ending.find_last_of(".*") + 1));
  }
  if (const auto cell = row.under(header, "build"); !cell.empty()) language.build = cell;
  if (const auto cell = row.under(header, "run"); !cell.empty()) language.run = cell;
}

/// A message that says what is wrong with a row of the table of languages. Empty if nothing is.
std::string objection_to(const Language& language, const CsvRow& header, const CsvRow& row) {
  const std::string_view version = row.under(header, "version");
  if (!version.empty() && decimal_number(version) != kVersion) {
    return "the table's version is " + excerpt(version) + ", expected " + std::to_string(kVersion) +
           "; a newer one needs a newer lizards";
  }
  for (std::size_t column = header.fields.size(); column < row.fields.size(); ++column) {
    if (row.cell(column).empty()) continue;
    return "the row has more cells than the header; put a cell that holds the separator in quotes";
  }
  if (language.name.empty()) return "the language has no name";
  if (language.endings.empty() || language.run.empty()) {
    return excerpt(language.name) + " is a new language, expected its endings and how to run it";
  }
  return "";
}

}  // namespace

Languages usual_languages() {
  const Words cpp{".cpp", ".cc", ".cxx", ".c++"};
  // The C++ standards to try, in order. The final entry includes every standard header, for a
  // program that relies on one header to include another, as its author's library did.
  const Words standards{"-std=gnu++20",
                        "-std=gnu++17",
                        "-std=gnu++14",
                        "-std=gnu++11",
                        "-std=gnu++98",
                        "-std=gnu++2b",
                        "-std=gnu++14 -include bits/stdc++.h"};
  Words c_standards{"-std=gnu17", "-std=gnu2x", "-std=gnu89"};
  Words unoptimised_options = standards;
  // From GCC 13, an unoptimised function that lacks a `return` crashes on purpose. This shell text
  // adds the flag that turns that off, if g++ knows it.
  std::string no_traps =
      "$(g++ -fno-unreachable-traps -E -xc++ /dev/null >/dev/null 2>&1 && echo "
      "-fno-unreachable-traps)";
  std::string rest = " -pthread -o .program {includes} {sources} -lm";
  std::string run_built = "exec ./.program";
  std::string classes = ".classes";
  std::string make_classes = "mkdir -p .classes; ";
  if (kOnWindows) {
    // With no shell, a command can neither ask g++ a question nor make a folder first.
    no_traps = make_classes = "";
    unoptimised_options = with_and_without("-fno-unreachable-traps", standards);
    classes = ".";
    // A MinGW from before GCC 8 knows no later C than C11.
    c_standards.insert(c_standards.end() - 1, "-std=gnu11");
    // -static keeps the program from loading another compiler's DLLs from the PATH. Its stack gets
    // the 8 MB that is usual on Linux, where it is graded, in place of MinGW's 2 MB.
    rest = " -static -Wl,--stack,8388608 -o .program.exe {includes} {sources} -lm";
    run_built += ".exe";
  }
  return {
      {"Python 3", {".py"}, {"python3"}, {}, "", "exec python3 {main}", {"python3", "homework3"}},
      {"Python 2", {".py"}, {"python2"}, {}, "", "exec python2 {main}", signs_of_python2()},
      // -Xmx caps Java's heap. Without it, Java lets garbage pile up to a share of the machine's
      // memory, whatever the run's limit is.
      {"Java",
       {".java"},
       {"javac", "java"},
       {},
       make_classes + "javac -nowarn -proc:none -encoding {encoding} -d " + classes + " -cp " +
           classes + " -sourcepath . {sources}",
       "exec java -Xmx{heap}m -XX:+UseSerialGC -cp " + classes + " {class}",
       {}},
      {"C++", cpp, {"g++"}, standards, "g++ {options} -O2 -Wno-narrowing" + rest, run_built, {}},
      // A function that lacks a `return` often works until it is optimised.
      {"C++ unoptimised",
       cpp,
       {"g++"},
       unoptimised_options,
       "g++ {options} -O0 -Wno-narrowing " + no_traps + rest,
       run_built,
       {"-Wreturn-type"}},
      {"C", {".c"}, {"gcc"}, c_standards, "gcc {options} -O2 -fcommon" + rest, run_built, {}}};
}

Parsed<Languages> read_languages(std::string_view text) {
  const auto refuse = [](std::size_t line, std::string message) {
    return Parsed<Languages>{.value = {}, .error = {line, std::move(message)}, .warnings = {}};
  };
  // A command that was copied from a web page may have no-break spaces, which the shell takes for
  // letters.
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  std::string plain(text);
  for (std::size_t at = 0; (at = plain.find(kNoBreakSpace, at)) != std::string::npos;)
    plain.replace(at, kNoBreakSpace.size(), " ");
  const Parsed<HeadedTable> table =
      read_headed_csv(plain, {"language"}, "no header, expected the column language");
  if (!table.value) return refuse(table.error.line, table.error.message);
  const CsvRow& header = table.value->header();

  Languages usual = usual_languages();
  Languages added;
  std::set<std::string> seen;
  for (const CsvRow& row : table.value->body()) {
    const std::string name(row.under(header, "language"));
    const auto known = std::ranges::find_if(
        usual, [&](const Language& each) { return equals_ignoring_case(each.name, name); });
    Language& language = known == usual.end() ? added.emplace_back() : *known;
    if (known == usual.end()) language.name = name;
    fill(language, header, row);
    if (auto objection = objection_to(language, header, row); !objection.empty()) {
      return refuse(row.line, std::move(objection));
    }
    if (!seen.insert(lower_case(name)).second) {
      return refuse(row.line, excerpt(name) + " is listed twice");
    }
  }
  added.insert(added.end(), usual.begin(), usual.end());
  return {.value = std::move(added), .error = {}, .warnings = {}};
}

std::string ending_of(const std::filesystem::path& file) {
  // To a compiler, a capital C means C++.
  return file.extension() == ".C" ? ".cpp" : lower_case(file.extension().string());
}

Languages languages_of(const std::filesystem::path& file, const Languages& languages) {
  const std::string ending = ending_of(file);
  Languages found;
  std::ranges::copy_if(languages, std::back_inserter(found), [&](const Language& language) {
    return std::ranges::count(language.endings, ending) > 0;
  });
  return found;
}

}  // namespace sightline::grader
