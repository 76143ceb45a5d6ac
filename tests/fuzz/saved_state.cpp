// What the page finds in the browser's storage: as the first release's work, under a checksum that
// fits it; as a record of the Library; and as the content of one.
#include "tests/fuzz/page.hpp"

using namespace sightline::fuzz;
using namespace sightline::web;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  FakeBrowser browser;
  browser.store["record"] = bytes;
  for (const PuzzleType& type : puzzle_types()) {
    const std::string id(type.id);
    browser.first_release[id] = write_link({id, bytes});
    browser.store[id] = encode(Record{id, id, id, 0, 0, {{1, 1}, ""}, bytes});
  }
  FakeTab tab(browser);
  for (const Library::Key& key : tab.workspace->library().keys()) {
    tab.workspace->open_document(key);
    use_document(tab);
  }
  require(browser.store.contains("record") || decode<Record>(bytes), "nothing unread is removed");
  return 0;
}
