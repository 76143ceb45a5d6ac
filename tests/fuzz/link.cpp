// What follows the # of a link. No mutation would pass the checksum, so the input is also taken as
// the state inside a whole link.
#include "tests/fuzz/page.hpp"

using namespace sightline::fuzz;
using namespace sightline::web;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  checked(read_link(bytes), bytes);

  FakeBrowser browser;
  FakeTab tab(browser);
  for (const PuzzleType& type : puzzle_types()) {
    for (const int version : {1, 2}) {
      const Link link{std::string(type.id), bytes, version};
      require(read_link(write_link(link)).value == link, "a written link reads back the same");
      const auto before = browser.store;
      tab.host.notice.clear();
      tab.workspace->follow(write_link(link));
      if (tab.host.notice.empty()) {
        use_document(tab);
      } else {
        require(browser.store == before, "a refused link changes nothing");
      }
    }
  }
  return 0;
}
