#pragma once

#include "web/model/lighthouses/document.hpp"

namespace sightline::web::seas {

/// What a first visit shows: a contest among seabirds, with every verdict in it.
Document sample_contest();

}  // namespace sightline::web::seas
