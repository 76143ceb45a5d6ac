#pragma once

#include "web/model/lighthouses/desk.hpp"

namespace sightline::web::seas {

/// What the tab starts with: a contest among seabirds, with every verdict in it.
Work sample_work();

}  // namespace sightline::web::seas
