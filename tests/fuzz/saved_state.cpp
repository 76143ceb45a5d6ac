// The work that a tab finds in the browser's storage, under a checksum that fits it.
#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/page.hpp"
#include "web/model/link.hpp"

using namespace sightline::fuzz;
using namespace sightline::web;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  FakeHost host;
  for (const char* tab : kTabs) host.store(tab, write_link({tab, bytes_of(data, size)}));
  Page page(host);
  // Each tab that starts afresh says so.
  if (host.notices.size() == kTabs.size()) return 0;

  for (std::size_t tab = 0; tab < kTabs.size(); ++tab) {
    Document& document = page.show(tab);
    require(document.restore(document.save()), "restored work survives the next reload too");
  }
  return 0;
}
