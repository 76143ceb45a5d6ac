#include "web/ui/app/tab.hpp"
#include "web/ui/lighthouses/panels.hpp"
#include "web/ui/nursery/panels.hpp"

namespace sightline::web {

std::vector<std::unique_ptr<Tab>> make_tabs(const std::deque<Desk>& desks, PageHost& host) {
  std::vector<std::unique_ptr<Tab>> tabs;
  for (const auto make : {nursery::make_tab, seas::make_tab}) {
    tabs.push_back(make(desks[tabs.size()], host));
  }
  return tabs;
}

}  // namespace sightline::web
