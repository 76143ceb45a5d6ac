#pragma once

#include "web/model/lighthouses/judge/judge.hpp"

namespace sightline::web::lighthouses_page {

/// Draws the field that finds an entry by name, and a filter button for each verdict that occurs.
void draw_entry_filters(Judge& judge);

/// Draws the table of entries, with headings that sort it. Its rows scroll beyond `most_height`
/// pixels. Only those in sight are drawn, so its cost does not grow with the contest.
void draw_entry_list(Judge& judge, float most_height);

}  // namespace sightline::web::lighthouses_page
