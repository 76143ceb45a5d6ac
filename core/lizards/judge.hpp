#pragma once

// The public path of the judge.

#include "core/lizards/rules/judge.hpp"
