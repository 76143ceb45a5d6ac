#pragma once

#include <memory>

#include "web/ui/app/page_host.hpp"
#include "web/ui/app/tab.hpp"

namespace sightline::web::nursery {

std::unique_ptr<Tab> make_tab(PageHost& host);

}  // namespace sightline::web::nursery
