#pragma once

#include "web/model/lighthouses/judge/judge.hpp"

namespace sightline::web::lighthouses_page {

/// The search field, and a chip for each verdict that occurs.
void draw_entry_filters(Judge& judge);

/// The table, with headings that sort it, in at most `most_height`. Only the rows in sight are
/// drawn, so its cost does not grow with the contest.
void draw_entry_list(Judge& judge, float most_height);

}  // namespace sightline::web::lighthouses_page
