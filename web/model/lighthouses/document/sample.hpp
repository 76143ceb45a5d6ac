#pragma once

#include "web/model/lighthouses/document/document.hpp"

namespace sightline::web::lighthouses_page {

/// The sample contest, whose players are named after seabirds. Its entries get every verdict that
/// the usual rules can give.
Document sample_contest();

}  // namespace sightline::web::lighthouses_page
