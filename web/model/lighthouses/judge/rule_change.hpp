#pragma once

#include "web/model/document/view.hpp"
#include "web/model/lighthouses/document/document.hpp"

namespace sightline::web::lighthouses_page {

/// Says whose verdicts would change, and to what, if the contest had these rules.
Card effect_of_rules(const Rules& rules, const Document& contest);

}  // namespace sightline::web::lighthouses_page
