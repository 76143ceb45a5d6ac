#pragma once

// The public header for lighthouses: decoding text, reading and writing the two files, judging
// entries and contests, solving, and generating puzzles. Link the target `sightline_lighthouses`.
// docs/reference/cpp.md lists the names that stay the same from release to release. Every other
// header under core/lighthouses is internal.

#include "core/lighthouses/contest/contest.hpp"
#include "core/lighthouses/contest/report.hpp"
#include "core/lighthouses/format/format.hpp"
#include "core/lighthouses/puzzle/generator.hpp"
#include "core/lighthouses/rules/judge.hpp"
#include "core/lighthouses/rules/rules.hpp"
#include "core/lighthouses/solver/solver.hpp"
#include "core/text/encoding.hpp"
