#pragma once

// The public path of a search's events.

#include "core/lizards/search/interface/events.hpp"
