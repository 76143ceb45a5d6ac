#pragma once

// Makes a case that a program gets wrong as small as it can, so that a person can see why.

#include <functional>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// Whether the program still goes wrong on a task.
using StillFails = std::function<bool(const Task&)>;

/// Every nursery of side 1 and 2 is tried. Beyond those, the result is one that no longer fails
/// without any one row and column, without any one tree, or with one lizard fewer. The last task
/// for which `still_fails` was true is the result, and no task is asked about twice.
Task shrink(Task failing, const StillFails& still_fails);

}  // namespace sightline::lizards
