#include "web/ui/lighthouses/advice.hpp"

#include "web/ui/toolkit/widgets.hpp"

namespace sightline::web::seas {

void draw_advice(std::span<const Advice> advice, SeaEditor& editor) {
  for (const Advice& each : advice) {
    const Look look = &each == advice.data() ? Look::Primary : Look::Plain;
    if (button(offer_of(each), {.look = look})) return take(each, editor);
  }
}

}  // namespace sightline::web::seas
