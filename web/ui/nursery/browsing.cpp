#include <cstdint>

#include "web/ui/nursery/panels.hpp"
#include "web/ui/toolkit/fields.hpp"
#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::nursery {

void draw_browsing(Solving& solving) {
  Browsing& browsing = *solving.browsing();
  const auto last = static_cast<std::int64_t>(browsing.last());
  if (last == 0) return;
  if (auto number = browsing.wanted(); last > 1 && stepper("Placement", number, 1, last)) {
    browsing.go_to(number);
  }
  if (button("Keep this placement")) solving.keep_shown();
}

}  // namespace sightline::web::nursery
