#pragma once

// The public path of `Nursery` and `Task`.

#include "core/lizards/rules/nursery.hpp"
