#include "web/model/lizards/watch/trace.hpp"

namespace sightline::web::lizards_page {
namespace {

void note(Trace& trace, const lizards::Placed& placed) {
  trace.latest.value = placed.depth;
}

void note(Trace& trace, const lizards::DeadEnd& /*dead_end*/) {
  ++trace.dead_ends;
}

void note(Trace& trace, const lizards::Lifted& lifted) {
  trace.latest.value = lifted.depth;
  auto& retreats = trace.retreats;
  while (!retreats.empty() && retreats.back().depth > lifted.depth) retreats.pop_back();
  if (retreats.size() < Trace::kMostRetreats) retreats.push_back(lifted);
}

void note(Trace& trace, const lizards::Restarted& restarted) {
  trace.retreats.clear();
  // DFS, which has no temperature, clears the board. Annealing keeps it, unless it goes back.
  if (trace.latest.temperature == 0 || restarted.resumes) trace.latest.value = restarted.score;
}

void note(Trace& trace, const lizards::PartBegun& /*begun*/) {
  trace.is_by_parts = true;
  trace.retreats.clear();
  trace.latest.value = 0;
}

void note(Trace& trace, const lizards::MoveTried& move) {
  trace.latest = {move.score, move.temperature};
  if (move.accepted && move.worsening > 0) ++trace.worse_moves;
}

void note(Trace& /*trace*/, const auto& /*other*/) {}

}  // namespace

void Trace::add(const lizards::Event& next) {
  event = next;
  std::visit([this](const auto& happened) { note(*this, happened); }, next);
  if ((step++ & (stride - 1)) != 0) return;
  if (samples.size() == kMostSamples) {
    for (std::size_t kept = 0; kept < kMostSamples / 2; ++kept) samples[kept] = samples[2 * kept];
    samples.resize(kMostSamples / 2);
    stride *= 2;
  }
  samples.push_back(latest);
}

}  // namespace sightline::web::lizards_page
