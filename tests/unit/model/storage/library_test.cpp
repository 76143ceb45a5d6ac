// The Library, as one or two browser tabs use it.

#include <gmock/gmock.h>

#include "tests/unit/model/fake_tab.hpp"
#include "web/model/lighthouses/judge/judge.hpp"
#include "web/model/lizards/draw/draw.hpp"

namespace sightline::web {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;
using testing::UnorderedElementsAre;
using testing::UnorderedElementsAreArray;

constexpr const char* kBare = "DFS\n4\n4\n0000\n0000\n0000\n0000\n";
constexpr const char* kEntry = "Tern\n2 0 11 0 11\n0 0 0 0 0\n";

void plant(FakeTab& tab, Square cell) {
  tab.in<lizards_page::Draw>(0, lizards_page::DrawMode).press(cell, false);
}

std::vector<Square> trees(const FakeTab& tab) {
  return tab.nursery().setup().board.find_all(lizards::Cell::Tree);
}

class LibraryTest : public testing::Test {
 protected:
  FakeBrowser browser;
  FakeTab tab{browser};
  FakeBrowser other_browser;
};

TEST_F(LibraryTest, ALinkOpensBesideOnesOwnWorkAndUndoStaysWithinIt) {
  FakeTab sender(other_browser);
  plant(sender, {1, 1});
  plant(tab, {0, 0});
  tab.workspace->follow(sender.shared());
  EXPECT_FALSE(tab.nursery().can_undo());
  EXPECT_EQ(trees(tab), trees(sender));
  tab.workspace->follow(sender.shared());
  tab.workspace->save();

  FakeTab later(browser);
  EXPECT_THAT(later.names(), UnorderedElementsAre("Shared nursery", "Two trees"));
  later.workspace->open_document(later.key_of("Two trees"));
  EXPECT_THAT(trees(later), Contains(Square{0, 0}));
}

TEST_F(LibraryTest, EachTabStaysOnItsOwnDocumentAndMode) {
  FakeTab second(browser);
  tab.workspace->open({{"a.txt", kBare}});
  tab.nursery().set_mode(lizards_page::RaceMode);
  second.workspace->open({{"b.txt", "ships 2\n2 0 0 0 0\n0 0 0 0 0\n"}});
  for (FakeTab* each : {&tab, &second, &tab}) each->reload();
  EXPECT_EQ(tab.opened().name(), "a.txt");
  EXPECT_EQ(tab.nursery().mode_index(), lizards_page::RaceMode);
  EXPECT_EQ(second.opened().name(), "b.txt");
  EXPECT_EQ(second.workspace->open_documents()[0].name(), "Two trees");
}

TEST_F(LibraryTest, TwoTabsOnOneDocumentBuildOnEachOther) {
  FakeTab second(browser);
  plant(second, {2, 2});
  second.workspace->save();
  tab.workspace->refresh();
  plant(tab, {0, 0});
  tab.workspace->save();
  second.workspace->refresh();
  second.nursery().undo();  // It would take back the first tab's tree too.
  second.reload();
  EXPECT_THAT(trees(second), ElementsAre(Square{0, 0}, Square{2, 2}, Square{3, 4}, Square{5, 5}));
  EXPECT_EQ(second.names().size(), 1U);
}

TEST_F(LibraryTest, AnOlderTabThatOnlyLooksRoundOverwritesNothing) {
  tab.workspace->open({{"puzzle.txt", "ships 2\n2 0 0 0 0\n0 0 0 0 0\n"}});
  tab.workspace->save();
  FakeTab older(browser);
  tab.workspace->open({{"entry.txt", kEntry}});
  tab.workspace->save();
  older.sea().set_mode(lighthouses_page::PlayMode);
  older.workspace->save();
  tab.reload();
  EXPECT_THAT(tab.summary(), HasSubstr("Correct solutions: 1\nTern"));
  EXPECT_EQ(tab.names().size(), 1U);
}

TEST_F(LibraryTest, ChangesMadeAtOnceAreBothKept) {
  FakeTab second(browser);
  plant(tab, {0, 0});
  plant(second, {1, 1});
  for (FakeTab* each : {&tab, &second, &tab}) each->workspace->refresh();
  EXPECT_THAT(second.host.notice, HasSubstr("Both versions are in the Library"));
  tab.reload();
  second.reload();
  EXPECT_THAT(trees(tab), Contains(Square{0, 0}));
  EXPECT_THAT(trees(second), Contains(Square{1, 1}));
  EXPECT_THAT(tab.names(), UnorderedElementsAre("Two trees", "Two trees (2)"));
}

TEST_F(LibraryTest, RenamesDuplicatesAndDeletesAndRestoresAfterAReload) {
  plant(tab, {7, 7});
  const Library::Key key = tab.key_of("Two trees");
  plant(tab, {0, 0});  // Not stored yet.
  tab.workspace->rename(key, "Hedge");
  EXPECT_TRUE(tab.nursery().can_undo());
  tab.workspace->duplicate(tab.key_of("Hedge"));
  plant(tab, {1, 1});
  EXPECT_THAT(tab.names(), ElementsAre("Hedge", "Hedge (2)"));
  tab.workspace->remove(tab.key_of("Hedge"));
  EXPECT_THAT(trees(tab), Not(Contains(Square{1, 1})));
  tab.workspace->remove(tab.key_of("Hedge (2)"));
  EXPECT_THAT(tab.names(), testing::IsEmpty());
  tab.reload();
  tab.restore();
  tab.restore();
  tab.workspace->open_document(tab.key_of("Hedge"));
  EXPECT_EQ(trees(tab).size(), 5U);
}

TEST_F(LibraryTest, WhatIsDeletedIsKeptForThirtyDaysAndNoLonger) {
  constexpr std::uint64_t kHour = std::uint64_t{60} * 60 * 1000;
  plant(tab, {0, 0});
  tab.workspace->remove(tab.key_of("Two trees"));
  browser.clock += ((30 * 24) - 1) * kHour;
  tab.reload();
  EXPECT_EQ(tab.workspace->library().deleted_keys().size(), 1U);
  browser.clock += 2 * kHour;
  tab.reload();
  EXPECT_THAT(browser.store, testing::IsEmpty());
}

TEST_F(LibraryTest, ANewUserWhoImportsGetsNoCopies) {
  plant(tab, {0, 0});
  tab.in<lighthouses_page::Judge>(1, lighthouses_page::JudgeMode).remove(0);
  tab.workspace->export_library();
  FakeTab receiver(other_browser);
  receiver.workspace->open({{"library.sightline", tab.host.downloads.at("library.sightline")}});
  EXPECT_THAT(receiver.names(), UnorderedElementsAre("Two trees", "Sample contest"));
  EXPECT_EQ(trees(receiver), trees(tab));
}

TEST_F(LibraryTest, ADocumentThatAnotherTabDeletesComesBackWhenItIsChanged) {
  plant(tab, {7, 7});
  tab.workspace->save();
  FakeTab second(browser);
  second.workspace->remove(second.key_of("Two trees"));
  tab.workspace->refresh();
  plant(tab, {0, 0});
  tab.reload();
  EXPECT_THAT(trees(tab), Contains(Square{0, 0}));
}

TEST_F(LibraryTest, AnExportComesInWholeAndOnlyOnce) {
  plant(tab, {7, 7});
  tab.workspace->open({{"input.txt", kBare}, {"ann.txt", "FAIL\n"}});
  tab.workspace->export_library();
  const File file{"backup.txt", tab.host.downloads.at("library.sightline")};
  FakeTab receiver(other_browser);
  plant(receiver, {0, 0});
  receiver.workspace->open({file});
  receiver.workspace->open({file});
  EXPECT_THAT(receiver.names(), UnorderedElementsAre("Two trees", "Two trees (2)", "input.txt"));
  receiver.workspace->open_document(receiver.key_of("input.txt"));
  EXPECT_EQ(receiver.settled(), tab.settled());
}

TEST_F(LibraryTest, DamageToAnExportSpoilsOneDocumentAndIsNamed) {
  std::string text = fixture("library-v1.sightline");
  text.erase(text.find('\n') + 40, 1);
  tab.workspace->open({{"old.sightline", text}});
  EXPECT_THAT(tab.host.notice, StartsWith("old.sightline:2: this document is damaged"));
  EXPECT_THAT(tab.names(), Contains("Given"));
  tab.workspace->open({{"new.sightline", "Sightline library 2\nwho knows\n"}});
  EXPECT_THAT(tab.summary(), HasSubstr("newer version"));
}

TEST_F(LibraryTest, ARecordThatCannotBeReadIsLeftAlone) {
  browser.store["future"] = "\x7f something else";
  tab.reload();
  EXPECT_THAT(tab.host.notice, HasSubstr("newer version"));
  plant(tab, {0, 0});
  tab.reload();
  EXPECT_TRUE(browser.store.contains("future"));
}

TEST_F(LibraryTest, AnExportOfVersionOneStillOpens) {
  tab.workspace->open({{"library.sightline", fixture("library-v1.sightline")}});
  tab.workspace->open_document(tab.key_of("Given"));
  EXPECT_THAT(tab.settled(), HasSubstr("ann.txt: right\noutput2.txt: right"));
  EXPECT_EQ(tab.saved("input.txt"), "DFS\n4\n4\n0100\n0000\n0000\n0000\n");
  tab.workspace->open_document(tab.key_of("Week 52"));
  EXPECT_THAT(tab.summary(), HasSubstr("Correct solutions: 1\nTern"));
  EXPECT_EQ(tab.sea().preferences().player, "Auk");
  EXPECT_EQ(tab.sea().document().uncropped_sea.rows(), 3);
}

TEST_F(LibraryTest, EveryLinkThatWasEverReleasedStillOpens) {
  tab.workspace->follow(fixture("nursery-v1.link").substr(1));
  EXPECT_EQ(tab.nursery().setup().seed, 77U);
  EXPECT_THAT(trees(tab), ElementsAre(Square{2, 2}, Square{3, 4}, Square{5, 5}));
  tab.workspace->follow(fixture("nursery-v2.link").substr(1));
  EXPECT_THAT(tab.nursery().setup().given, ElementsAre(Square{0, 1}));
  tab.workspace->follow(fixture("lighthouses-link-v1.txt"));
  EXPECT_TRUE(tab.sea().document().guest);
  EXPECT_EQ(tab.saved("puzzle.txt"), "ships 2\n2 0 0 0 0\n0 0 0 0 0\n");
}

TEST_F(LibraryTest, WhatTheFirstReleaseStoredBecomesTheFirstDocumentsOnce) {
  other_browser.first_release = {{"nursery", fixture("nursery-v1.saved")},
                                 {"lighthouses", fixture("lighthouses-saved-v1.txt")},
                                 {"tab", "lighthouses"}};
  other_browser.latest_place.clear();
  FakeTab upgraded(other_browser);
  EXPECT_THAT(upgraded.summary(), StartsWith("1 ship left"));
  EXPECT_EQ(upgraded.sea().preferences().player, "Tern");
  const std::vector<std::string> names = upgraded.names();
  EXPECT_THAT(names, UnorderedElementsAre("My nursery", "My contest"));
  upgraded.nursery().edit([](lizards_page::Setup& setup) { setup.resize(8); });
  upgraded.reload();
  EXPECT_THAT(upgraded.names(), UnorderedElementsAreArray(names));
  EXPECT_THAT(trees(upgraded), ElementsAre(Square{3, 4}, Square{5, 5}));
  upgraded.sea().set_mode(lighthouses_page::JudgeMode);
  EXPECT_THAT(upgraded.summary(), HasSubstr("Correct solutions: 1\nSirály"));
}

TEST_F(LibraryTest, ADocumentThatIsCutShortIsRefused) {
  tab.workspace->open({{"input.txt", kBare}, {"ann.txt", "FAIL\n"}});
  for (const OpenDocument& opened : tab.workspace->open_documents()) {
    const Bytes content = opened.editor().content();
    EXPECT_EQ(opened.type().from_content(opened.context(), content, kNewestVersion)->content(),
              content);
    for (std::size_t size = 0; size < content.size(); ++size) {
      EXPECT_FALSE(
          opened.type().from_content(opened.context(), content.substr(0, size), kNewestVersion));
    }
  }
}

}  // namespace
}  // namespace sightline::web
