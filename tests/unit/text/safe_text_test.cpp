#include "core/text/safe_text.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "core/text/csv.hpp"

namespace sightline {
namespace {

TEST(SafeText, ReplacesIllFormedUtf8) {
  EXPECT_EQ(to_valid_utf8("ő€🦎"), "ő€🦎");
  EXPECT_EQ(to_valid_utf8("\xC0\x80"), "\uFFFD\uFFFD");            // Longer than needed.
  EXPECT_EQ(to_valid_utf8("\xED\xA0\x80"), "\uFFFD\uFFFD\uFFFD");  // A surrogate.
  EXPECT_EQ(to_valid_utf8("a\xE2\x82"), "a\uFFFD\uFFFD");          // Cut short.
}

TEST(SafeText, LeavesNoControlCodes) {
  EXPECT_EQ(printable("\x1B[2J\tő\n\xC2\x9B"), "\uFFFD[2J ő\uFFFD\uFFFD");
}

TEST(SafeText, CutsAnExcerptBetweenCharacters) {
  EXPECT_EQ(excerpt("ő"), "\"ő\"");
  EXPECT_EQ(excerpt(std::string(39, 'a') + "őő"), '"' + std::string(39, 'a') + "ő...\"");
}

TEST(SafeText, MeasuresTerminalColumns) {
  EXPECT_EQ(display_width("e\u0301ő山"), 4U);
}

TEST(Csv, QuotesFieldsAndDisarmsFormulas) {
  CsvWriter csv;
  csv.add_row(std::vector<std::string>{"ő", "", "a,b", "say \"hi\"", "=1+1", " @x", "a;=1"});
  EXPECT_EQ(csv.text(), "\uFEFFő,,\"a,b\",\"say \"\"hi\"\"\",'=1+1,' @x,\"a;'=1\"\r\n");
}

TEST(Csv, DisarmsFormulasWhereAnotherLocaleWouldSplitAName) {
  const auto row = [](char separator, const std::string& name) {
    CsvWriter csv(separator);
    csv.add_row(std::vector<std::string>{"1", name});
    return csv.text().substr(3);
  };
  EXPECT_EQ(row(',', R"(a; "+1;b;@c)"), R"(1,"a;' ""+1;b;'@c")"
                                        "\r\n");
  EXPECT_EQ(row(',', "a,=1"), "1,\"a,=1\"\r\n");
  EXPECT_EQ(row(';', "a,=1"), "1;\"a,'=1\"\r\n");
}

}  // namespace
}  // namespace sightline
