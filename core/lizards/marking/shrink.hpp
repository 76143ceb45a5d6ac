#pragma once

// Makes a case that a program gets wrong as small as it can, so that a person can see why.

#include <functional>

#include "core/lizards/rules/nursery.hpp"

namespace sightline::lizards {

/// Whether the program still goes wrong on a task.
using StillFails = std::function<bool(const Task&)>;

/// Returns a smaller task on which the program still fails. Every nursery of side 1 and 2 is tried.
/// Beyond those, it removes a row and a column, a tree or a lizard for as long as the program still
/// fails. The result is the last task for which `still_fails` was true, and no task is asked about
/// twice.
Task shrink(Task failing, const StillFails& still_fails);

}  // namespace sightline::lizards
