#include "core/lizards/search/proof/candidates.hpp"

#include <algorithm>
#include <utility>

#include "core/lizards/search/bounds/logarithm.hpp"
#include "core/lizards/search/bounds/tuning.hpp"

namespace sightline::lizards {

using namespace tuning::prover;

namespace {

/// Cells of a larger nursery share their records, which does no more harm than a poor guess.
constexpr int kRecordedSide = 64;

}  // namespace

Candidates::Record& Candidates::record_of(Square cell) {
  return records_[(cell.row % kRecordedSide * kRecordedSide) + (cell.column % kRecordedSide)];
}

// The guess favours a large share among neighbours about which the relaxation is undecided. It
// overlooks a door, which has few neighbours, so a few are chosen for their own doubt alone.
std::vector<Candidates::Candidate> Candidates::choose(const Subproblem& problem) {
  records_.resize(std::size_t{kRecordedSide} * kRecordedSide, {kMeritOfUntried, 0});
  const auto doubt_of = [&](Vertex vertex) {
    const int share = problem.vertices[vertex].share;
    return share * (kUnit - share) / kUnit;
  };
  std::vector<std::int32_t> doubt_on(problem.line_count);
  for (std::uint32_t line = 0; line < problem.line_count; ++line) {
    for (const Vertex vertex : problem.members_of(line)) doubt_on[line] += doubt_of(vertex);
  }
  std::vector<int> guesses(problem.size());
  std::vector<std::pair<int, Vertex>> by_guess(problem.size());
  std::vector<std::pair<int, Vertex>> by_doubt(problem.size());
  for (Vertex vertex = 0; vertex < problem.size(); ++vertex) {
    const Subproblem::VertexData& data = problem.vertices[vertex];
    std::int64_t around = 1;
    for (const std::uint32_t line : data.lines) {
      if (problem.is_line(line)) around += doubt_on[line] - doubt_of(vertex);
    }
    guesses[vertex] = logarithm((data.share + 1) * around);
    const int merit = record_of(data.cell).merit * kMeritPercent / 100;
    by_guess[vertex] = {-guesses[vertex] - merit, vertex};
    by_doubt[vertex] = {-(2 * logarithm(doubt_of(vertex) + 1)) - merit, vertex};
  }

  std::vector<Candidate> chosen;
  const auto fill_up_to = [&](std::size_t count, std::vector<std::pair<int, Vertex>>& ranked) {
    count = std::min(count, ranked.size());
    std::ranges::partial_sort(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count));
    for (auto next = ranked.begin(); chosen.size() < count; ++next) {
      if (std::ranges::find(chosen, next->second, &Candidate::vertex) != chosen.end()) continue;
      chosen.push_back({next->second, guesses[next->second]});
    }
  };
  fill_up_to(kProbesByGuess, by_guess);
  fill_up_to(kLanes / 2, by_doubt);
  return chosen;
}

void Candidates::learn(const Subproblem& problem, std::span<const Candidate> probed) {
  const auto surprise = [](const Candidate& one) { return logarithm(one.score) - one.guess; };
  int mean = 0;
  for (const Candidate& one : probed) mean += surprise(one);
  mean /= static_cast<int>(probed.size());
  for (const Candidate& one : probed) {
    Record& record = record_of(problem.vertices[one.vertex].cell);
    if (record.probes < kProbesRemembered) ++record.probes;
    const int change = (surprise(one) - mean - record.merit) / record.probes;
    record.merit = static_cast<std::int16_t>(record.merit + change);
  }
}

}  // namespace sightline::lizards
