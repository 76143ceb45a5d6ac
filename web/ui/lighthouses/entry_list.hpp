#pragma once

#include <optional>

#include "web/model/lighthouses/judging.hpp"

namespace sightline::web::seas {

/// The search field, and a chip for each verdict that occurs.
void draw_entry_filters(Judging& judging);

/// The table, with headings that sort it, in at most `most_height`. Only the rows in sight are
/// drawn, so its cost does not grow with the contest.
void draw_entry_list(Judging& judging, float most_height, std::optional<std::size_t> row_to_reveal);

}  // namespace sightline::web::seas
