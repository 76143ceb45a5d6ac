#pragma once

// The public path of `Segments`.

#include "core/lizards/search/board/segments.hpp"
