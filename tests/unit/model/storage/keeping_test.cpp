// Bytes, links and undo: the ways that work is kept.

#include <gmock/gmock.h>

#include <climits>

#include "core/base/random.hpp"
#include "web/model/document/files.hpp"
#include "web/model/document/history.hpp"
#include "web/model/storage/archive.hpp"
#include "web/model/storage/link.hpp"

namespace sightline::web {
namespace {

using testing::HasSubstr;

TEST(Archive, GridsOfEveryDensityComeBackTheSame) {
  Random random(1);
  for (std::uint32_t percent = 0; percent <= 100; ++percent) {
    Grid<std::int16_t> grid(static_cast<int>(random.below(20)), static_cast<int>(random.below(20)));
    const std::uint32_t values = 1U << random.below(17);
    for (std::int16_t& cell : grid.cells()) {
      if (random.chance(percent, 100)) cell = static_cast<std::int16_t>(random.below(values));
    }
    EXPECT_EQ(decode<Grid<std::int16_t>>(encode(grid)), grid) << percent << " %";
  }
}

TEST(Archive, ALargeGridWithLittleInItIsShort) {
  Grid<std::uint8_t> grid(2000, 2000);
  grid[{1999, 1999}] = 2;
  EXPECT_LT(encode(grid).size(), 16U);
}

TEST(Archive, RefusesBytesThatAreCutShortOrGoOn) {
  const std::vector<File> files{{"input.txt", "DFS"}, {"", ""}};
  const Bytes bytes = encode(files);
  EXPECT_EQ(decode<std::vector<File>>(bytes), files);
  EXPECT_FALSE(decode<std::vector<File>>(bytes + '\0'));
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(decode<std::vector<File>>(bytes.substr(0, size))) << size;
  }
}

TEST(Archive, RefusesSizesThatWouldTakeMuchMemory) {
  EXPECT_FALSE(decode<Grid<std::uint8_t>>(encode(Square{2001, 2001}) + encode(Square{})));
  EXPECT_FALSE(decode<std::vector<Square>>(encode(UINT64_MAX)));
}

TEST(Link, ComesBackTheSameAtEveryLength) {
  for (Link link{"nursery", ""}; link.state.size() < 8; link.state += '\xF0') {
    EXPECT_EQ(read_link(write_link(link)).value, link);
  }
}

TEST(Link, SaysWhyItCannotBeRead) {
  const std::string text = write_link({"nursery", "some state"});
  for (std::size_t size = 0; size < text.size(); ++size) {
    EXPECT_THAT(read_link(text.substr(0, size)).error.message, HasSubstr("damaged")) << size;
  }
  EXPECT_THAT(read_link("v9" + text.substr(2)).error.message, HasSubstr("newer version"));
}

TEST(Link, IgnoresWhatIsStuckToItsEnd) {
  const Link link{"nursery", "some state"};
  for (const char* stuck : {".", ")", ").", ",", ">", "%29", "%E2%80%9D", "!\n", "?utm=mail"}) {
    EXPECT_EQ(read_link(write_link(link) + stuck).value, link) << stuck;
  }
}

TEST(History, ANewChangeEndsRedo) {
  History<int> history;
  int state = 2;
  history.record(1);
  EXPECT_TRUE(history.undo(state));
  EXPECT_EQ(state, 1);
  EXPECT_TRUE(history.can_redo());
  history.record(state);
  EXPECT_FALSE(history.redo(state));
}

TEST(History, ForgetsTheOldestStatesWhenTheyAreLarge) {
  History<int> history;
  for (int state = 0; state < 10; ++state) history.record(state, History<int>::kMostBytes / 3);
  int state = 10;
  while (history.undo(state)) {
  }
  EXPECT_EQ(state, 7);
}

}  // namespace
}  // namespace sightline::web
