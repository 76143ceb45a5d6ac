#include "web/ui/tabs.hpp"

namespace sightline::web {

std::vector<std::unique_ptr<Tab>> make_tabs([[maybe_unused]] PageHost& host) {
  std::vector<std::unique_ptr<Tab>> tabs;
  return tabs;
}

}  // namespace sightline::web
