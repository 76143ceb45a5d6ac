#pragma once

// The public header for baby lizards: decoding text, reading and writing the two files, judging,
// solving, maximising, counting, and watching a search. Link the target `sightline_lizards`.
// docs/reference/cpp.md lists the names that stay the same from release to release. Every other
// header under core/lizards is internal.

#include "core/lizards/marking/verify.hpp"
#include "core/lizards/rules/format.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/lizards/run/driver.hpp"
#include "core/lizards/search/search.hpp"
#include "core/text/encoding.hpp"
