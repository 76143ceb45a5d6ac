#include <gmock/gmock.h>

#include "tests/unit/model/fake_tab.hpp"

namespace sightline::web {
namespace {

TEST(VersionFive, AnExportWithProgramsStillOpens) {
  FakeBrowser browser;
  FakeTab tab(browser);
  tab.workspace->open({{"library.sightline", fixture("library-v5.sightline")}});
  tab.workspace->open_document(tab.key_of("homework.py"));
  EXPECT_THAT(tab.summary(),
              testing::HasSubstr("The first mistake, shrunk: BFS, 2 lizards on 2 × 2"));
  EXPECT_EQ((*tab.nursery().document().preferences.program)->report.growth.back().seconds, 2);
  EXPECT_EQ(tab.saved("homework.py"), "import search\n");
  tab.workspace->open_document(tab.key_of("Exam for puzzle.py"));
  EXPECT_THAT(tab.summary(), testing::HasSubstr("Your output:\nTern\n"));
}

}  // namespace
}  // namespace sightline::web
