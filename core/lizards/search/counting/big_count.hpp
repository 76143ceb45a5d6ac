#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace sightline::lizards {

/// A number of placements, of any size.
using BigCount = boost::multiprecision::cpp_int;

}  // namespace sightline::lizards
