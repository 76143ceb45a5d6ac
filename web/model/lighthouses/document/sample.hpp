#pragma once

#include "web/model/lighthouses/document/document.hpp"

namespace sightline::web::lighthouses_page {

/// A contest among seabirds, with every verdict of the usual rules in it.
Document sample_contest();

}  // namespace sightline::web::lighthouses_page
