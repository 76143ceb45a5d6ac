#include "shell/grader/run/programs.hpp"

#include "tests/unit/grader/support.hpp"

namespace sightline::grader {
namespace {

FoundProgram found_in(const Files& files, const Languages& languages = usual_languages()) {
  const ScratchFolder folder;
  write_files(folder.path(), files);
  return find_program(folder.path(), languages, 100);
}

std::vector<std::string> languages_tried(const Files& files) {
  std::vector<std::string> names;
  const Program program = found_in(files).program.value();
  for (const Recipe& recipe : program.recipes) names.push_back(recipe.language);
  return names;
}

TEST(FindProgram, KnowsTheCoursesNames) {
  EXPECT_EQ(found_in({{"homework3.py", "go()"}, {"make_case.py", "go()"}}).program->file,
            "homework3.py");
  EXPECT_EQ(
      found_in({{"homework11.cpp", "int main() {}"}, {"check.cpp", "int main() {}"}}).program->file,
      "homework11.cpp");
  EXPECT_EQ(found_in({{"homework.py", "go()"}, {"homework2.py", "go()"}}).program->file,
            "homework.py");
  EXPECT_THAT(found_in({{"a.py", "go()"}, {"b.py", "go()"}}).failure,
              HasSubstr("any of a.py, b.py"));
}

TEST(FindProgram, NotesWhatCouldBeALaterVersion) {
  EXPECT_EQ(found_in({{"homework.py", "a()"}, {"homework (1).py", "b()"}}).program->other_candidate,
            "homework (1).py");
  EXPECT_EQ(found_in({{"homework.py", "a()"}, {"homework_test.py", "b()"}, {"draw.py", "c()"}})
                .program->other_candidate,
            "");
}

TEST(FindProgram, ANameOrAFirstLineSaysWhichPython) {
  EXPECT_THAT(languages_tried({{"homework.py", ""}}), ElementsAre("Python 3", "Python 2"));
  EXPECT_THAT(languages_tried({{"homework3.py", ""}}), ElementsAre("Python 3"));
  EXPECT_THAT(languages_tried({{"homework.py", "#!/usr/bin/env python2.7\n"}}),
              ElementsAre("Python 2"));
}

TEST(FindProgram, NotesAPathOnTheAuthorsOwnDisk) {
  for (const std::string path :
       {"C:/Users/ann/input.txt", R"(D:\\hw\\in.txt)", "/Users/ann/a", "Input.txt"}) {
    EXPECT_EQ(found_in({{"a.py", "\nopen('" + path + "')"}}).program->foreign_path,
              "'" + path + "' at a.py:2");
  }
  EXPECT_EQ(found_in({{"a.py", R"(open("input.txt"); print("n:\n") # "C:/Users")"}})
                .program->foreign_path,
            "");
}

TEST(Languages, AFileChangesOneAndAddsAnother) {
  const Languages languages =
      read_languages(*read_bytes("tests/fixtures/languages-1.csv", kMegabyte).value).value.value();
  const Recipe cpp = found_in({{"a.cpp", "int main() {}"}}, languages).program->recipes.front();
  EXPECT_THAT(cpp.builds, ElementsAre(HasSubstr("g++ -std=c++11 -O2")));
  const Recipe shell = found_in({{"src/{class}.sh", ""}}, languages).program->recipes.front();
  EXPECT_EQ(shell.run, "bash '{class}.sh'");
  EXPECT_THAT(shell.tools, ElementsAre("bash"));
}

TEST(Languages, ANoBreakSpaceIsASpace) {
  EXPECT_EQ(read_languages("language,endings,run\nShell,sh,sh\u00A0{main}").value->front().run,
            "sh {main}");
}

TEST(Languages, ABadRowIsRefusedWithItsLine) {
  for (const auto& [row, message] : Files{{"Go,.go,,", "is a new language"},
                                          {",.go,go,", "has no name"},
                                          {"Go,.go,go,2", "version is \"2\""},
                                          {"Go,.go,go -Wl,x,y,", "version"},
                                          {"Go,.go,go,1,more", "more cells than the header"},
                                          {"c,,,", "listed twice"}}) {
    const Diagnostic error = read_languages("language,endings,run,version\nC,,,\n" + row).error;
    EXPECT_EQ(error.line, 3) << row;
    EXPECT_THAT(error.message, HasSubstr(message));
  }
}

}  // namespace
}  // namespace sightline::grader
