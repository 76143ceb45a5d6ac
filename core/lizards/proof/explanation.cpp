#include "core/lizards/proof/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <utility>

#include "core/lizards/proof/case_search.hpp"
#include "core/lizards/proof/cover_search.hpp"
#include "core/lizards/proof/proof_tree.hpp"
#include "core/lizards/proof/proof_writer.hpp"
#include "core/lizards/proof/wording.hpp"
#include "core/lizards/rules/judge.hpp"
#include "core/text/phrases.hpp"

namespace sightline::lizards {
namespace {

/// A proof of up to this many cases is preferred to one with fractions.
constexpr std::uint32_t kFewCases = 12;

/// A local search for segments that cover the nursery gets this many steps for each open cell.
constexpr int kSwapsForLines = 2;
/// A local search for cliques that cover the nursery gets this many steps for each open cell.
constexpr int kSwapsForGroups = 20;
/// A local search for a cover by fractions of cliques gets this many steps for each open cell, for
/// each denominator that is tried.
constexpr int kSwapsForFractions = 400;
/// The local search for a cover takes this many steps between two chances to pause.
constexpr int kSwapsAtATime = 20;

/// The search for cases ends after this much work, in the units of `Budget`.
constexpr std::int64_t kWorkForCases = 200'000'000;
/// The prover is stopped after this much work, in the units of `Budget`.
constexpr std::int64_t kWorkForTheProver = 8'000'000'000;
/// The prover gets its work in slices of this many units of `Budget`, whatever the caller's budget,
/// so that it is always stopped at the same point.
constexpr std::int64_t kProversSlice = 100'000;
/// A proof by the prover that has more bytes than this is measured, but not kept.
constexpr std::size_t kMostBytesKept = std::size_t{8} << 20;
/// A nursery with a longer side than this is not explained at all.
constexpr int kLargestSide = 2000;

/// The work of `explain_at_once`, in the units of `Budget`. It goes unnoticed beside the start of a
/// process.
constexpr std::int64_t kWorkAtOnce = 50'000;
/// `explain_at_once` does not try on a nursery with a longer side than this.
constexpr int kLargestSideAtOnce = 50;

using Kind = Explanation::Kind;

/// The kind of a short proof, which may be simpler than the kind that was sought.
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

  Status status() const { return status_; }
  const Explanation& explanation() const { return explanation_; }
  void step(Budget& budget);
  void give_up(std::string reason) { finish({.reason = std::move(reason)}, Status::Unknown); }

 private:
  enum class Stage : std::uint8_t { Start, Lines, Groups, Cases, Fractions, Prover };

  void start(Budget& budget);
  void count_lines(const OpenCells& cells);
  void begin_cover(Stage stage, int unit, int swaps_a_cell, Budget& budget);
  void seek_cover(Budget& budget);
  void seek_cases(Budget& budget);
  void begin_prover();
  void hear_prover(std::string_view text);
  void prove(Budget& budget);
  ProofText header() const;
  void accept(std::string proof);
  void finish(Explanation explanation, Status status = Status::Solved);
  void finish_with_placement() { finish({.reason = "there is a placement"}, Status::Impossible); }

  Task task_;
  std::uint64_t memory_limit_bytes_;
  Stage stage_ = Stage::Start;
  Status status_ = Status::Running;
  Explanation explanation_;
  /// The bound to prove on the lizards that can be added: those asked for, less the given ones,
  /// less one.
  std::uint32_t room_ = 0;
  std::int64_t work_ = 0;  ///< The units of `Budget` that the present stage has used.
  std::optional<ProofGraph> graph_;
  std::optional<CoverSearch> cover_;
  int unit_ = 1;
  int swaps_left_ = 0;
  std::optional<CaseSearch> cases_;
  /// The text of a proof with more than `kFewCases` cases, to fall back on if no cover by fractions
  /// is found.
  std::string many_cases_;
  std::optional<ProofWriter> prover_;
  std::string long_proof_;
  std::uint64_t long_bytes_ = 0;
  std::uint64_t long_cases_ = 0;
};

void Explainer::Stages::step(Budget& budget) {
  if (stage_ == Stage::Start) return start(budget);
  if (stage_ == Stage::Cases) return seek_cases(budget);
  if (stage_ == Stage::Prover) return prove(budget);
  seek_cover(budget);
}

void Explainer::Stages::start(Budget& budget) {
  const Nursery& nursery = task_.nursery;
  if (nursery.rows() > kLargestSide || 2 * bytes_to_search(nursery, true) > memory_limit_bytes_) {
    return give_up("the nursery is too large to look for a simple reason");
  }
  budget.spend(10 * std::ssize(nursery.cells()));
  if (conflict_among_givens(nursery, task_.lizards)) return begin_prover();
  const Segments segments(nursery);
  if (segments.given_lizards() == task_.lizards) return finish_with_placement();
  room_ = task_.lizards - 1 - segments.given_lizards();
  const StartingCells cells(segments);
  if (cells->totals().room() <= room_) return count_lines(*cells);
  if (cells->totals().cells <= CellSet::kCapacity) {
    std::vector<Square> open;
    cells.for_each([&](Square cell, const Crossing& /*crossing*/) { open.push_back(cell); });
    graph_.emplace(segments, std::move(open));
    return begin_cover(Stage::Lines, 1, kSwapsForLines, budget);
  }
  if (nursery.rows() <= kLargestSideForTheProver) return begin_prover();
  give_up("the nursery is too large to look for a simple reason");
}

/// Covers the nursery with the segments of one direction. Where the prover takes the direction with
/// the fewest, this takes the easiest to read that will do: rows, then columns, then diagonals.
void Explainer::Stages::count_lines(const OpenCells& cells) {
  const Segments& segments = cells.segments();
  const auto& live = cells.totals().live;
  const auto direction = static_cast<int>(
      std::ranges::find_if(live, [&](std::uint32_t lines) { return lines <= room_; }) -
      live.begin());
  ProofText steps;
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
  cover_.emplace(
      stage == Stage::Lines ? lines_of(*graph_, all) : maximal_cliques(*graph_, all, budget), all,
      ((room_ + 1) * unit) - 1, unit, budget);
}

void Explainer::Stages::seek_cover(Budget& budget) {
  if (cover_->run(kSwapsAtATime, budget)) {
    ProofText steps = header();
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
    ProofText steps = header();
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
  // Each case closes with this line, which `ProofWriter` never splits between two pieces of text.
  constexpr std::string_view kEnd = "end\n";
  for (auto at = text.find(kEnd); at != std::string_view::npos; at = text.find(kEnd, at + 1)) {
    ++long_cases_;
  }
}

void Explainer::Stages::prove(Budget& budget) {
  Budget slice(kProversSlice);
  const Status status = prover_->advance(slice);
  budget.spend(slice.used());
  work_ += slice.used();
  if (status == Status::Running) {
    if (work_ < kWorkForTheProver) return;
    return give_up("no short reason was found, and the prover was stopped after " +
                   counted(long_cases_, "case"));
  }
  if (status == Status::Impossible) return finish_with_placement();
  if (status != Status::Solved) return give_up(prover_->reason());
  if (long_bytes_ <= kMostBytesKept) return accept(std::move(long_proof_));
  finish({Kind::Long,
          fmt::format("no short reason was found: the proof has {}, and takes {} MB",
                      counted(long_cases_, "case"), long_bytes_ >> 20),
          long_cases_});
}

ProofText Explainer::Stages::header() const {
  ProofText steps;
  steps.header(task_.nursery.rows(), task_.lizards - 1);
  return steps;
}

/// Checks `proof`, and makes it the explanation. The reason is worded from the text that was
/// checked, and not from the search that wrote it.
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

void Explainer::Stages::finish(Explanation explanation, Status status) {
  explanation_ = std::move(explanation);
  status_ = status;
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

Status Explainer::advance(Budget& budget) {
  while (stages_->status() == Status::Running && !budget.spent()) stages_->step(budget);
  return stages_->status();
}

const Explanation& Explainer::run(const RunControl& control) {
  const work::Limit limit =
      work::run_within(control, [this](Budget& budget) { return advance(budget); });
  if (limit != work::Limit::None) stages_->give_up(describe(limit));
  return explanation();
}

const Explanation& Explainer::explanation() const {
  return stages_->explanation();
}

std::optional<Explanation> explain_at_once(const Task& task) {
  if (task.nursery.rows() > kLargestSideAtOnce) return std::nullopt;
  Explainer explainer(task);
  Budget budget(kWorkAtOnce);
  if (explainer.advance(budget) == Status::Running) return std::nullopt;
  return explainer.explanation();
}

}  // namespace sightline::lizards
