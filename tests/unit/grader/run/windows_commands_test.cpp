#include "shell/grader/run/windows_commands.hpp"

#include "shell/grader/run/shell_script.hpp"
#include "tests/unit/grader/support.hpp"

namespace sightline::grader {
namespace {

/// What cmd.exe is given for a typed `command`, after its options.
std::string line_for_cmd(const std::string& command) {
  const std::string line = windows_command_line(words_of_script(to_cmd_script(command)));
  return line.substr(line.find("/c ") + 3);
}

TEST(WindowsCommands, AQuotedNameIsOneWordWhateverItHolds) {
  for (const std::string name : {"a b.py", "it's & 100%.py", "a\\b", "\"", "", "exec "}) {
    EXPECT_EQ(words_of_script("exec  python3 " + shell_word(name) + " -x"),
              (std::vector<std::string>{"python3", name, "-x"}));
  }
}

TEST(WindowsCommands, BackslashesAreDoubledOnlyBeforeAQuote) {
  EXPECT_EQ(windows_command_line({R"(C:\a b\c.exe)", R"(d\e)", R"(f g\)", R"(h\"i)", ""}),
            R"("C:\a b\c.exe" d\e "f g\\" "h\\\"i" "")");
}

TEST(WindowsCommands, ATypedCommandReachesCmdAsItIs) {
  EXPECT_EQ(line_for_cmd(R"("a b" 'c' >d\e)"), R"(""a b" 'c' >d\e")");
}

TEST(WindowsCommands, TheFolderIsAlwaysInQuotes) {
  EXPECT_EQ(line_for_cmd("{}/a.exe&b {}"),
            R"(""%SIGHTLINE_STUDENT%/a.exe"&b "%SIGHTLINE_STUDENT%"")");
  EXPECT_EQ(line_for_cmd(R"(a "{}\b c" {}\)"),
            R"("a "%SIGHTLINE_STUDENT%\b c" "%SIGHTLINE_STUDENT%/"")");
}

TEST(WindowsCommands, OnlyWindowsOwnErrorsAreCalledCrashes) {
  EXPECT_THAT(windows_exit_in_words(0xC00000FD), testing::HasSubstr("0xC00000FD (stack overflow"));
  EXPECT_EQ(windows_exit_in_words(0xC0000096), "crashed with status 0xC0000096");
  EXPECT_EQ(windows_exit_in_words(3), "ended with exit status 3");
  EXPECT_EQ(windows_exit_in_words(0xFFFFFFFF), "ended with exit status -1");
}

}  // namespace
}  // namespace sightline::grader
