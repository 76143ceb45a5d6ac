#include "web/ui/app/tabs.hpp"

#include "web/ui/lighthouses/lighthouse_tab.hpp"
#include "web/ui/nursery/nursery_tab.hpp"

namespace sightline::web {

std::vector<std::unique_ptr<Tab>> make_tabs(PageHost& host) {
  std::vector<std::unique_ptr<Tab>> tabs;
  tabs.push_back(nursery::make_tab(host));
  tabs.push_back(make_lighthouse_tab(host));
  return tabs;
}

}  // namespace sightline::web
