#pragma once

// The public path of `decide`.

#include "core/lizards/search/driver.hpp"
