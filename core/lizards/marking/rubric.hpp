#pragma once

// What each case is worth. A FAIL costs a program nothing to print, so a case without a placement
// may name a twin that has one: the FAIL then counts only if the twin was solved.

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/diagnostic.hpp"
#include "core/lizards/marking/case_marks.hpp"

namespace sightline::lizards {

struct RubricRow {
  double points = 1;
  std::optional<std::size_t> twin;  ///< The index of a case.
  std::string tier;
};

/// A row for each case, in the cases' order.
using Rubric = std::vector<RubricRow>;

/// The file must list exactly the cases that `names` has, in any order.
Parsed<Rubric> read_rubric(std::string_view text, std::span<const std::string> names);

std::string write_rubric(const Rubric& rubric, std::span<const std::string> names,
                         char separator = ',');

/// `twin` is the same student's mark on the row's twin, if it has one.
double points_earned(const RubricRow& row, const Mark& mark, const Mark* twin);

/// To two decimal places at most: "7", "7.5".
std::string format_points(double points);

}  // namespace sightline::lizards
