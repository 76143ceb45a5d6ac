#include "shell/cli/lizards/explain.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <new>
#include <utility>

#include "core/lizards/proof/wording.hpp"

namespace sightline::cli {
namespace {

using lizards::Explanation;
using lizards::ProofCase;
using lizards::Standing;

/// The side, in cells, of the largest nursery that is drawn. A wider map would wrap in a terminal.
constexpr int kWidestMap = 24;
/// The size in bytes of the largest proof that is put into words. It makes about 2,000 lines.
constexpr std::size_t kLongestProofTold = 60'000;
constexpr const char* kMapKey =
    "In a map, a number is a cell's group. L is a lizard, # a tree, x a cell that is supposed "
    "empty, and a dot any other that is ruled out.";

/// Whether a case of the proof is drawn as a map, which shows each cell's group by its number. It
/// is not if the nursery is too wide, or if a cell may be in several groups, as it may with
/// fractional weights or where cells are set aside.
bool has_map(const ProofCase& one) {
  return one.cover.unit == 1 && one.set_aside.empty() && one.cells.rows() <= kWidestMap;
}

void add_map(const ProofCase& one, std::vector<std::string>& lines) {
  const auto& groups = one.cover.groups;
  Grid<std::size_t> numbers(one.cells.rows(), one.cells.columns());
  for (std::size_t group = 0; group < groups.size(); ++group) {
    for (const Square cell : groups[group].squares) numbers[cell] = group + 1;
  }
  const auto symbol_at = [&](Square cell) -> std::string {
    switch (one.cells[cell]) {
      case Standing::Open: return std::to_string(numbers[cell]);
      case Standing::Lizard: return "L";
      case Standing::Tree: return "#";
      case Standing::Empty: return "x";
      default: return ".";
    }
  };
  const std::size_t width = std::to_string(groups.size()).size() + 1;
  for (int row = 0; row < numbers.rows(); ++row) {
    std::string& line = lines.emplace_back("   ");
    for (int column = 0; column < numbers.columns(); ++column) {
      line += fmt::format("{:>{}}", symbol_at({row, column}), width);
    }
  }
}

void add_passage(const ProofCase& one, std::uint32_t wanted, std::vector<std::string>& lines) {
  if (one.set_aside.empty() || !one.cover.groups.empty()) {
    if (has_map(one)) add_map(one, lines);
    for (std::size_t group = 0; group < one.cover.groups.size(); ++group) {
      lines.push_back("  " + group_in_words(one, group));
    }
    lines.push_back("  " + closing_of(one, wanted));
  }
  for (std::size_t cell = 0; cell < one.set_aside.size(); ++cell) {
    lines.push_back("  " + set_aside_in_words(one, cell, wanted));
  }
}

std::vector<std::string> steps_of(const lizards::Task& task, const Explanation& explanation) {
  if (explanation.kind == Explanation::Kind::None) return {"Not explained: " + explanation.reason};
  if (explanation.kind == Explanation::Kind::Givens) return {};
  if (explanation.proof.empty() || explanation.proof.size() > kLongestProofTold) {
    return {"The steps are too many to print. --proof writes them for lizards-check."};
  }
  const auto tree = lizards::ProofTree::check(task.nursery, explanation.proof).value();
  const ProofCase first = tree.passage_at(0);
  std::vector lines{how_to_read(tree, first)};
  if (has_map(first)) lines.emplace_back(kMapKey);
  for (std::size_t index = 0; index < tree.passages(); ++index) {
    const ProofCase one = tree.passage_at(index);
    lines.emplace_back();
    if (std::string opening = opening_of(tree, tree.case_of(index), one); !opening.empty()) {
      lines.push_back(std::move(opening));
    }
    add_passage(one, task.lizards, lines);
  }
  lines.emplace_back();
  lines.push_back(conclusion_of(tree, task.lizards));
  return lines;
}

}  // namespace

void add_explain_option(CLI::App& command, Settings& settings) {
  command.add_flag("--explain", settings.explain,
                   "Say step by step why no more fit, in the simplest proof found");
}

ExplainedOutcome::ExplainedOutcome(const lizards::Task& task, const lizards::Outcome& outcome,
                                   const Settings& settings)
    : reason_(outcome.reason) {
  if (outcome.status != lizards::Status::Impossible) return;
  try {
    if (settings.explain) {
      RunControl control = run_control(settings);
      control.time_limit_seconds -= outcome.seconds;
      explanation_ = lizards::Explainer(task, settings.search.memory_limit_bytes).run(control);
      if (explanation_->kind != Explanation::Kind::None) reason_ = explanation_->reason;
      steps_ = steps_of(task, *explanation_);
    } else if (!settings.json) {
      const std::optional<Explanation> found = lizards::explain_at_once(task);
      reason_ = found ? found->reason : reason_ + " (--explain looks for a simpler reason)";
    }
  } catch (const std::bad_alloc&) {
    // The verdict is proved already, so it stands without an explanation.
    if (!settings.explain) return;
    explanation_ = Explanation{.reason = describe(work::Limit::Memory)};
    steps_ = steps_of(task, *explanation_);
  }
}

void ExplainedOutcome::add_to(Json& report) const {
  if (!explanation_) return;
  report["explanation"] = {{"kind", name_of(explanation_->kind)},
                           {"reason", explanation_->reason},
                           {"cases", explanation_->cases},
                           {"steps", steps_}};
}

void ExplainedOutcome::tell_steps() const {
  for (const std::string& line : steps_) tell(line);
}

}  // namespace sightline::cli
