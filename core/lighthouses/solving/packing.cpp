#include "core/lighthouses/solving/packing.hpp"

#include <algorithm>
#include <utility>

namespace sightline::lighthouses {
namespace {

bool lines_have_room(const Assignment& assignment, LineId first, LineId end, int fleet) {
  int before_previous = 0;
  int up_to_previous = assignment.line(first).total.most;
  for (LineId id = first + 1; id < end; ++id) {
    const LineState& previous = assignment.line(id - 1);
    const LineState& line = assignment.line(id);
    int most = up_to_previous + line.total.most;
    if (previous.open_count > 0 && line.open_count > 0) {
      const int pair = previous.ships + line.ships + (previous.open | line.open).room();
      if (pair < previous.total.least + line.total.least) return false;
      most = std::min(most, before_previous + pair);
    }
    before_previous = std::exchange(up_to_previous, most);
  }
  return up_to_previous >= fleet;
}

}  // namespace

bool has_room_for(const Assignment& assignment, int fleet) {
  const LineId first_column = assignment.column_line(0);
  return lines_have_room(assignment, 0, first_column, fleet) &&
         lines_have_room(assignment, first_column, assignment.line_count(), fleet);
}

}  // namespace sightline::lighthouses
