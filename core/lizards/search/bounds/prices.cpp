#include "core/lizards/search/bounds/prices.hpp"

#include <algorithm>

#include "core/lizards/search/bounds/logarithm.hpp"
#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

std::vector<std::int16_t> prices_of(const Subproblem& problem) {
  const std::vector<std::int32_t> excesses = problem.excesses();
  std::vector<std::int16_t> prices(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    const int rarity = logarithm(kUnit + kLeastPricedShare) -
                       logarithm(problem.vertices[vertex].share + kLeastPricedShare);
    const int price = std::max(excesses[vertex], 0) + (rarity * kPriceOfHalvedShare / 256);
    prices[vertex] = static_cast<std::int16_t>(std::min<int>(price, kUnit));
  }
  return prices;
}

}  // namespace sightline::lizards
