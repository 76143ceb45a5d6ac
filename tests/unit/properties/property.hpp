#pragma once

// RapidCheck reads the seed and the number of cases from RC_PARAMS, which CTest sets.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/grid.hpp"
#include "core/base/random.hpp"

namespace sightline {

/// Checks `holds` on values from `make`. A failing value is shrunk by trying `simpler` of it, and
/// then printed.
template <typename Value, typename Make, typename Holds>
void check_property(Make make, std::vector<Value> (*simpler)(const Value&), Holds holds) {
  const auto seeds = rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
  const auto made = rc::gen::map(seeds, [make](std::uint64_t seed) -> Value {
    Random random(seed);
    return make(random);
  });
  const rc::Gen<Value> values = rc::gen::shrink(
      made, [simpler](const Value& value) { return rc::seq::fromContainer(simpler(value)); });
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  EXPECT_TRUE(
      rc::check(std::string(test.test_suite_name()) + "." + test.name(), [&] { holds(*values); }));
}

/// The `rows` x `columns` cells of a grid that start at `corner`.
template <typename AnyGrid>
AnyGrid cropped(const AnyGrid& grid, Square corner, int rows, int columns) {
  AnyGrid part(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      part[{row, column}] = grid[{corner.row + row, corner.column + column}];
    }
  }
  return part;
}

}  // namespace sightline
