#include "core/text/text_reader.hpp"

#include <gmock/gmock.h>

#include <limits>
#include <vector>

namespace sightline {
namespace {

using testing::ElementsAre;

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  LineReader reader(text);
  while (const auto line = reader.next()) {
    lines.push_back(std::to_string(line->number) + ":" + std::string(line->text));
  }
  return lines;
}

std::vector<std::string_view> cells_of(std::string_view line) {
  std::vector<std::string_view> cells;
  CellReader reader(line);
  for (auto cell = reader.next(); !cell.empty(); cell = reader.next()) cells.push_back(cell);
  return cells;
}

TEST(LineReader, TakesEveryLineEndAndCountsBlankLines) {
  for (const char* text : {"a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb", "a\n\rb", "a\r\n \t\nb\n\n"}) {
    EXPECT_THAT(lines_of(text), ElementsAre("1:a", "3:b")) << text;
  }
}

TEST(LineReader, DropsSpacesAndPaddingCells) {
  EXPECT_THAT(lines_of("\uFEFF\u00A0 DFS,,,\n;;;\n\"\",\"\"\n,\"\",\"8\",\"\"\t\n"),
              ElementsAre("1:DFS", "4:\"8\""));
}

TEST(LineReader, SkipsExcelsSeparatorNote) {
  EXPECT_THAT(lines_of("sep=;\n1;2"), ElementsAre("2:1;2"));
}

TEST(CellReader, SplitsOnEverySeparator) {
  for (const char* line : {"0 11 é", "0\t11\té", "0, 11,é,,", R"("0";"11";"é")", "0\u00A011  é"}) {
    EXPECT_THAT(cells_of(line), ElementsAre("0", "11", "é")) << line;
  }
}

TEST(CellReader, FindsAnOnlyCell) {
  EXPECT_EQ(only_cell("\"8\""), "8");
  EXPECT_EQ(only_cell("8 8"), "");
}

TEST(CellReader, JoinsCellsWithoutCopyingAPlainRow) {
  std::string buffer;
  const std::string_view plain = "0020";
  EXPECT_EQ(joined_cells(plain, buffer).data(), plain.data());
  EXPECT_EQ(joined_cells("0,\"2\"; 0x", buffer), "020x");
}

TEST(LineAsText, UndoesOnlyASpreadsheetsQuotes) {
  EXPECT_EQ(line_as_text(R"("Kiss, ""Anna""")"), R"(Kiss, "Anna")");
  EXPECT_EQ(line_as_text(R"("Big" Joe "Jr")"), R"("Big" Joe "Jr")");
  EXPECT_EQ(line_as_text("Kiss\u00A0 \tAnna"), "Kiss Anna");
}

TEST(WholeNumber, TakesOnlyWhatIsCertain) {
  for (const char* cell : {"12", "+12", "012", "12.0", "1.2E+01", "1.20000e+01"})
    EXPECT_EQ(whole_number(cell), 12U) << cell;
  for (const char* cell : {"", "+", "-1", "1.5", "1.000", "1e3", "12a", "1.", "1.25E+01"}) {
    EXPECT_EQ(whole_number(cell), std::nullopt) << cell;
  }
  EXPECT_EQ(whole_number("1E+03"), 1000U);
  EXPECT_EQ(whole_number("18446744073709551617"), std::numeric_limits<std::uint64_t>::max());
}

}  // namespace
}  // namespace sightline
