// What follows the # of a link. No mutation would pass the checksum, so the input is also taken as
// the state inside a whole link.
#include "web/model/link.hpp"

#include "tests/fuzz/fuzz.hpp"
#include "tests/fuzz/page.hpp"

using namespace sightline::fuzz;
using namespace sightline::web;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes = bytes_of(data, size);
  checked(read_link(bytes), bytes);

  FakeHost host;
  Page page(host);
  for (std::size_t tab = 0; tab < kTabs.size(); ++tab) {
    const Link link{kTabs[tab], bytes};
    require(read_link(write_link(link)).value == link, "a written link reads back the same");

    page.workspace.activate(tab);
    Document& document = page.workspace.active();
    const Bytes before = document.save();
    if (document.follow(bytes)) {
      page.show(tab);
      require(document.follow(document.link()), "what a link opened can be shared in turn");
    } else {
      require(document.save() == before, "a refused link changes nothing");
    }
  }
  return 0;
}
