#pragma once

#include "web/model/lighthouses/document.hpp"

namespace sightline::web::seas {

/// A contest among seabirds, with every verdict of the usual rules in it.
Document sample_contest();

}  // namespace sightline::web::seas
