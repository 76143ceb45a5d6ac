#include "core/lizards/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "core/base/safe_text.hpp"
#include "core/lizards/explanation/case_search.hpp"
#include "core/lizards/explanation/cover_search.hpp"
#include "core/lizards/explanation/proof_tree.hpp"
#include "core/lizards/explanation/tuning.hpp"
#include "core/lizards/explanation/wording.hpp"
#include "core/lizards/proof.hpp"
#include "core/lizards/rules/judge.hpp"

namespace sightline::lizards {
namespace {

using namespace tuning::explanation;
using Kind = Explanation::Kind;

constexpr std::int64_t kWorkBetweenLooksAtTheClock = 200'000;
/// The prover is given work in slices of one size, so that where its limit falls is always the
/// same.
constexpr std::int64_t kProversSlice = 100'000;

/// Of a proof in whole groups or small fractions, by what it turned out to need.
Kind kind_of(const ProofTree& tree) {
  if (tree.leaves().size() > 1) return Kind::Cases;
  const ProofCover cover = tree.case_at(0).cover;
  if (cover.unit > 1) return Kind::Fractions;
  const bool lines = std::ranges::all_of(cover.groups, [](const ProofGroup& group) {
    return group.squares.size() == 1 || line_through(group.squares);
  });
  return lines ? Kind::Lines : Kind::Groups;
}

}  // namespace

/// Tries each kind of argument in turn.
class Explainer::Stages {
 public:
  Stages(Task task, std::uint64_t memory_limit_bytes)
      : task_(std::move(task)), memory_limit_bytes_(memory_limit_bytes) {}

  bool finished() const { return stage_ == Stage::Done; }
  const Explanation& explanation() const { return explanation_; }
  void step(Budget& budget);
  void give_up(std::string reason) { finish({.reason = std::move(reason)}); }

 private:
  enum class Stage : std::uint8_t { Start, Lines, Groups, Cases, Fractions, Prover, Done };

  void start(Budget& budget);
  void count_lines(const OpenCells& cells);
  void begin_cover(Stage stage, int unit, int swaps_a_cell, Budget& budget);
  void seek_cover(Budget& budget);
  void seek_cases(Budget& budget);
  void begin_prover();
  void hear_prover(std::string_view text);
  void prove(Budget& budget);
  ProofSteps header() const;
  void accept(std::string proof);
  void finish(Explanation explanation);

  Task task_;
  std::uint64_t memory_limit_bytes_;
  Stage stage_ = Stage::Start;
  Explanation explanation_;
  std::uint32_t room_ = 0;  ///< The most lizards that may be shown to join the given ones.
  std::int64_t work_ = 0;   ///< Of the present stage.
  std::optional<SightGraph> graph_;
  std::optional<CoverSearch> cover_;
  int unit_ = 1;
  int swaps_left_ = 0;
  std::optional<CaseSearch> cases_;
  std::string many_cases_;  ///< A proof to fall back on, if no fractions will do.
  std::optional<ProofWriter> prover_;
  std::string long_proof_;
  std::uint64_t long_bytes_ = 0;
  std::uint64_t long_cases_ = 0;
};

void Explainer::Stages::step(Budget& budget) {
  if (stage_ == Stage::Start) return start(budget);
  if (stage_ == Stage::Cases) return seek_cases(budget);
  return stage_ == Stage::Prover ? prove(budget) : seek_cover(budget);
}

void Explainer::Stages::start(Budget& budget) {
  const Nursery& nursery = task_.nursery;
  if (nursery.rows() > kLargestSide || 2 * bytes_to_search(nursery, true) > memory_limit_bytes_) {
    return give_up("the nursery is too large to look for a simple reason");
  }
  budget.spend(10 * std::ssize(nursery.cells()));
  if (conflict_among_givens(nursery, task_.lizards)) return begin_prover();
  const Segments segments(nursery);
  if (segments.given_lizards() == task_.lizards) return give_up("there is a placement");
  room_ = task_.lizards - 1 - segments.given_lizards();
  const StartingCells cells(segments);
  if (cells->totals().room() <= room_) return count_lines(*cells);
  if (cells->totals().cells <= CellSet::kCapacity) {
    graph_.emplace(*cells);
    return begin_cover(Stage::Lines, 1, kSwapsForLines, budget);
  }
  if (nursery.rows() <= kLargestSideForTheProver) return begin_prover();
  give_up("the nursery is too large to look for a simple reason");
}

/// By rows if they will do, else by columns, else by diagonals.
void Explainer::Stages::count_lines(const OpenCells& cells) {
  const Segments& segments = cells.segments();
  const auto& live = cells.totals().live;
  const auto direction = static_cast<int>(
      std::ranges::find_if(live, [&](std::uint32_t lines) { return lines <= room_; }) -
      live.begin());
  ProofSteps steps;
  steps.header(segments.side(), segments.given_lizards() + live[direction]);
  steps.begin_cover(1);
  for (Segment line = segments.first(direction); line < segments.first(direction + 1); ++line) {
    if (cells.in(line) > 0) steps.segment(direction, segments.start_of(line), 1);
  }
  steps.end_cover();
  steps.end();
  accept(steps.text());
}

void Explainer::Stages::begin_cover(Stage stage, int unit, int swaps_a_cell, Budget& budget) {
  const CellSet& all = graph_->all();
  stage_ = stage;
  unit_ = unit;
  swaps_left_ = swaps_a_cell * static_cast<int>(all.size());
  cover_.emplace(stage == Stage::Lines ? graph_->lines(all) : graph_->maximal_cliques(all, budget),
                 all, ((room_ + 1) * unit) - 1, unit, budget);
}

void Explainer::Stages::seek_cover(Budget& budget) {
  if (cover_->run(kSwapsAtATime, budget)) {
    ProofSteps steps = header();
    write_cover(*graph_, cover_->cover(), graph_->all(), unit_, steps);
    return accept(steps.text());
  }
  swaps_left_ -= kSwapsAtATime;
  if (swaps_left_ > 0) return;
  if (stage_ == Stage::Lines) return begin_cover(Stage::Groups, 1, kSwapsForGroups, budget);
  if (stage_ == Stage::Groups) {
    stage_ = Stage::Cases;
    cases_.emplace(*graph_, graph_->all(), room_);
  } else if (unit_ < kLargestDenominator) {
    begin_cover(Stage::Fractions, unit_ + 1, kSwapsForFractions, budget);
  } else if (!many_cases_.empty()) {
    accept(std::move(many_cases_));
  } else {
    begin_prover();
  }
}

void Explainer::Stages::seek_cases(Budget& budget) {
  const std::int64_t before = budget.used();
  cases_->step(budget);
  work_ += budget.used() - before;
  if (!cases_->finished() && work_ < kWorkForCases) return;
  if (cases_->cases() <= kMostCases) {
    ProofSteps steps = header();
    if (write_argument(*graph_, cases_->argument(), graph_->all(), room_, steps, budget) <=
        kFewCases) {
      return accept(steps.text());
    }
    many_cases_ = steps.text();
  }
  cases_.reset();
  begin_cover(Stage::Fractions, 2, kSwapsForFractions, budget);
}

void Explainer::Stages::begin_prover() {
  stage_ = Stage::Prover;
  work_ = 0;
  prover_.emplace(
      task_, [this](std::string_view text) { hear_prover(text); },
      ProofLimits{.bytes = UINT64_MAX, .memory_bytes = memory_limit_bytes_});
}

void Explainer::Stages::hear_prover(std::string_view text) {
  long_bytes_ += text.size();
  if (long_bytes_ <= kMostBytesKept) long_proof_ += text;
  constexpr std::string_view kEnd = "end\n";  // The writer never parts a word.
  for (auto at = text.find(kEnd); at != std::string_view::npos; at = text.find(kEnd, at + 1)) {
    ++long_cases_;
  }
}

void Explainer::Stages::prove(Budget& budget) {
  Budget slice(kProversSlice);
  const ProofStatus status = prover_->advance(slice);
  budget.spend(slice.used());
  work_ += slice.used();
  if (status == ProofStatus::Running) {
    if (work_ < kWorkForTheProver) return;
    return give_up("no short reason was found, and the prover was stopped after " +
                   counted(long_cases_, "case"));
  }
  if (status == ProofStatus::Untrue) return give_up("there is a placement");
  if (status != ProofStatus::Written) return give_up(prover_->reason());
  if (long_bytes_ <= kMostBytesKept) return accept(std::move(long_proof_));
  finish({Kind::Long,
          fmt::format("no short reason was found: the proof has {}, and takes {} MB",
                      counted(long_cases_, "case"), long_bytes_ >> 20),
          long_cases_});
}

ProofSteps Explainer::Stages::header() const {
  ProofSteps steps;
  steps.header(task_.nursery.rows(), task_.lizards - 1);
  return steps;
}

/// The words come from the text that was checked, and not from the search that wrote it.
void Explainer::Stages::accept(std::string proof) {
  const std::optional<ProofTree> tree = ProofTree::check(task_.nursery, std::move(proof));
  const bool holds = tree && (tree->bound() < task_.lizards || tree->least() > task_.lizards);
  assert(holds);
  if (!holds) return give_up("the reason that was found did not pass its check");
  if (auto conflict = conflict_among_givens(task_.nursery, task_.lizards)) {
    return finish({Kind::Givens, std::move(*conflict), 0, tree->text()});
  }
  const Kind kind = stage_ == Stage::Prover ? Kind::Long : kind_of(*tree);
  finish({kind, reason_for(kind, *tree, task_.lizards), tree->leaves().size(), tree->text()});
}

void Explainer::Stages::finish(Explanation explanation) {
  explanation_ = std::move(explanation);
  stage_ = Stage::Done;
}

std::string_view name_of(Kind kind) {
  constexpr std::array kNames{"givens", "lines", "groups", "cases", "fractions", "long", "none"};
  return kNames[static_cast<std::size_t>(kind)];
}

Explainer::Explainer(Task task, std::uint64_t memory_limit_bytes)
    : stages_(std::make_unique<Stages>(std::move(task), memory_limit_bytes)) {}
Explainer::Explainer(Explainer&& other) noexcept = default;
Explainer& Explainer::operator=(Explainer&& other) noexcept = default;
Explainer::~Explainer() = default;

bool Explainer::advance(Budget& budget) {
  while (!stages_->finished() && !budget.spent()) stages_->step(budget);
  return stages_->finished();
}

const Explanation& Explainer::run(const RunControl& control) {
  const Stopwatch stopwatch;
  while (!stages_->finished()) {
    Budget budget(kWorkBetweenLooksAtTheClock);
    if (control.interrupted()) {
      stages_->give_up("the run was interrupted");
    } else if (stopwatch.seconds() >= control.time_limit_seconds) {
      stages_->give_up("the time limit was reached");
    } else {
      advance(budget);
    }
  }
  return explanation();
}

const Explanation& Explainer::explanation() const {
  return stages_->explanation();
}

std::optional<Explanation> explain_at_once(const Task& task) {
  if (task.nursery.rows() > kLargestSideAtOnce) return std::nullopt;
  Explainer explainer(task);
  Budget budget(kWorkAtOnce);
  if (!explainer.advance(budget)) return std::nullopt;
  return explainer.explanation();
}

}  // namespace sightline::lizards
