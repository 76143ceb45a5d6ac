#pragma once

// The core's values, as they travel to and from a worker.

#include "core/lizards/explanation.hpp"
#include "core/lizards/hint.hpp"
#include "core/lizards/search/events.hpp"
#include "core/lizards/search/outcome.hpp"
#include "web/model/archive.hpp"

namespace sightline::web {

// clang-format off
void fields(auto& archive, lizards::Task& v) { archive(v.algorithm, v.nursery, v.lizards); }
void fields(auto& archive, lizards::Pruning& v) { archive(v.forward_checking, v.fewest_choices_first, v.bound); }
void fields(auto& archive, lizards::Schedule& v) { archive(v.temperature, v.cooling); }
void fields(auto& archive, lizards::SearchOptions& v) { archive(v.seed, v.memory_limit_bytes, v.textbook, v.pruning, v.schedule); }
void fields(auto& archive, lizards::Statistics& v) { archive(v.nodes, v.peak_bytes, v.most_lizards, v.levels, v.dropped); }
void fields(auto& archive, lizards::Explanation& v) { archive(v.kind, v.reason, v.cases, v.proof); }
void fields(auto& archive, lizards::Outcome& v) { archive(v.status, v.reason, v.board, v.statistics, v.seconds); }
void fields(auto& archive, lizards::Hint& v) { archive(v.outcome, v.dead_end, v.add, v.remove); }
void fields(auto& archive, lizards::Maximum& v) { archive(v.board, v.lizards, v.upper_bound, v.nodes, v.seconds); }

void fields(auto& archive, lizards::Placed& v) { archive(v.square, v.depth, v.choices, v.order, v.direction, v.again); }
void fields(auto& archive, lizards::SegmentSkipped& v) { archive(v.square, v.depth, v.direction, v.tried); }
void fields(auto& archive, lizards::DeadEnd& v) { archive(v.depth, v.room, v.needed, v.limit, v.direction); }
void fields(auto& archive, lizards::Lifted& v) { archive(v.square, v.depth); }
void fields(auto& archive, lizards::Restarted& v) { archive(v.attempt); }
void fields(auto& archive, lizards::Expanded& v) { archive(v.level, v.index, v.children, v.cut_short); }
void fields(auto& archive, lizards::LevelBuilt& v) { archive(v.level, v.size, v.dropped, v.width, v.ruled_out, v.stopped_early); }
void fields(auto& archive, lizards::Widened& v) { archive(v.width); }
// clang-format on

void fields(auto& archive, lizards::MoveTried& v) {
  archive(v.square, v.leaving, v.leaving_count, v.worsening, v.accepted, v.temperature, v.score,
          v.chance, v.roll);
}

}  // namespace sightline::web
