#pragma once

// The public path of `Outcome`, `Maximum` and `Count`.

#include "core/lizards/search/interface/outcome.hpp"
#include "core/lizards/search/search.hpp"
