#include "core/text/svg_board.hpp"

#include <gmock/gmock.h>

#include "core/text/safe_text.hpp"

namespace sightline {
namespace {

TEST(SvgBoard, APartOfABoardKeepsItsNumbersAndStartsAtTheOrigin) {
  const auto piece_at = [](Square cell) { return cell == Square{10, 21} ? "<piece/>" : ""; };
  const std::string svg = to_svg({2, 2, piece_at, {10, 20}, true, {{{10, 21}, {12, 23}}}});
  EXPECT_THAT(svg, testing::HasSubstr("translate(150 50)\"><piece/>"));
  EXPECT_THAT(svg, testing::HasSubstr(R"(x1="150" y1="50" x2="350" y2="250")"));
  EXPECT_THAT(svg, testing::HasSubstr(R"(y="165">12</text><text x="50" y="-25">21</text>)"));
}

TEST(EscapedHtml, LeavesNoMarkup) {
  EXPECT_EQ(escaped_html("<a b=\"&\">\xFF"), "&lt;a b=&quot;&amp;&quot;&gt;\uFFFD");
}

}  // namespace
}  // namespace sightline
