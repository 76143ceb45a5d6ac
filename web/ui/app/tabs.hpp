#pragma once

#include <memory>
#include <vector>

#include "web/ui/app/page_host.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web {

/// The page's tabs, from left to right.
std::vector<std::unique_ptr<Tab>> make_tabs(PageHost& host);

}  // namespace sightline::web
