#include "core/lighthouses/solving/what_if.hpp"

#include <algorithm>
#include <iterator>
#include <limits>

namespace sightline::lighthouses {
namespace {

bool is_refuted(Deducer& deducer, Square square, Mark guess) {
  const Chart::Checkpoint before = deducer.chart().checkpoint();
  deducer.assume(square, guess);
  const bool refuted = !deducer.deduce();
  deducer.restore(before);
  return refuted;
}

}  // namespace

bool deduce_with_what_ifs(Deducer& deducer, Budget& budget) {
  if (!deducer.deduce()) return false;
  const Chart& chart = deducer.chart();
  for (int open = -1; open != chart.open_count();) {
    open = chart.open_count();
    for (const Square square : chart.marks().find_all(Mark::Open)) {
      for (const Mark guess : {Mark::Ship, Mark::Water}) {
        budget.spend(deducer.take_work());
        if (budget.spent()) return true;
        if (chart.marks()[square] != Mark::Open || !is_refuted(deducer, square, guess)) continue;
        deducer.assume(square, opposite(guess));
        if (!deducer.deduce()) return false;
      }
    }
  }
  return true;
}

std::optional<Refutation> shortest_refutation(Deducer& deducer, Budget& budget) {
  if (!deducer.deduce()) return std::nullopt;
  const Chart& chart = deducer.chart();
  const Chart::Checkpoint before = chart.checkpoint();
  std::optional<Refutation> shortest;
  std::size_t fewest_steps = std::numeric_limits<std::size_t>::max();
  for (const Square square : chart.marks().find_all(Mark::Open)) {
    if (budget.spent()) break;
    for (const Mark guess : {Mark::Ship, Mark::Water}) {
      deducer.assume(square, guess);
      if (!deducer.deduce() && chart.settled_since(before).size() < fewest_steps) {
        fewest_steps = chart.settled_since(before).size();
        shortest = Refutation{square, guess, deducer.contradiction(), {}};
        std::ranges::copy_if(chart.settled_since(before).subspan(1),
                             std::back_inserter(shortest->forced_ships),
                             [&](Square each) { return chart.marks()[each] == Mark::Ship; });
      }
      deducer.restore(before);
    }
    budget.spend(deducer.take_work());
  }
  return shortest;
}

}  // namespace sightline::lighthouses
