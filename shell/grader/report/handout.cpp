#include "shell/grader/report/handout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <string_view>

#include "core/lizards/marking/sample_cases.hpp"
#include "core/lizards/practice/practice_suite.hpp"
#include "core/text/phrases.hpp"
#include "shell/grader/report/html.hpp"
#include "shell/grader/report/pictures.hpp"

namespace sightline::grader {
namespace {

constexpr std::string_view kTaskSection = R"(<h2>The task</h2>
<p>A nursery is a square of n × n cells, some of which hold a tree. Your program must find room in it
for p lizards, each on a free cell of its own, or report that there is none.</p>
<p>A lizard attacks along its row, its column and both its diagonals, as far as the first tree or the
edge. No lizard may attack another. So two lizards can share a line only if a tree stands between
them, and with enough trees more than n lizards fit.</p>
<p>{}</p>
<h2>The files</h2>
<p>Your program starts in a folder that holds <code>input.txt</code>. It writes <code>output.txt</code>
there, spelt just so, and exits with status 0. What it prints is not marked.</p>
<table><tr><th>File</th><th>Line</th><th class="words">Content</th></tr>
<tr><td rowspan="4"><code>input.txt</code></td><td>1</td><td class="words">The search to use: {}</td></tr>
<tr><td>2</td><td class="words">n, the side of the nursery</td></tr>
<tr><td>3</td><td class="words">p, the number of lizards</td></tr>
<tr><td>next n</td><td class="words">A row of the nursery as n digits: 0 for a free cell, 2 for a tree</td></tr>
<tr><td rowspan="2"><code>output.txt</code></td><td>1</td>
<td class="words">OK if you placed all p lizards, and otherwise FAIL</td></tr>
<tr><td>next n</td><td class="words">After OK only: the same rows, with a 1 for each lizard</td></tr>
</table>
)";

/// What the cases of one tier come to.
struct TierTotals {
  std::string name;
  std::set<lizards::Algorithm> algorithms{};
  std::size_t cases = 0;
  double points = 0;
  double fail_points = 0;  ///< The part of `points` that is for cases without a placement.
};

std::vector<TierTotals> totals_by_tier(const lizards::TieredSuite& suite) {
  std::vector<TierTotals> tiers;
  for (std::size_t index = 0; index < suite.cases.size(); ++index) {
    const lizards::RubricRow& row = suite.rubric[index];
    if (tiers.empty() || tiers.back().name != row.tier) tiers.push_back({row.tier});
    TierTotals& tier = tiers.back();
    tier.algorithms.insert(suite.cases[index].task.algorithm);
    ++tier.cases;
    tier.points += row.points;
    if (row.twin) tier.fail_points += row.points;
  }
  return tiers;
}

std::string_view search_in_words(lizards::Algorithm algorithm) {
  switch (algorithm) {
    case lizards::Algorithm::Bfs: return "breadth-first search (BFS)";
    case lizards::Algorithm::Dfs: return "depth-first search (DFS)";
    case lizards::Algorithm::Annealing: return "simulated annealing (SA)";
  }
  return {};
}

std::string task_section(std::optional<lizards::Algorithm> only) {
  using enum lizards::Algorithm;
  if (only) {
    return fmt::format(kTaskSection, fmt::format("Solve it by {}.", search_in_words(*only)),
                       fmt::format("always {}", name_of(*only)));
  }
  return fmt::format(
      kTaskSection,
      fmt::format("Write three searches: {}, {} and {}. Each case names the one to use.",
                  search_in_words(Bfs), search_in_words(Dfs), search_in_words(Annealing)),
      "BFS, DFS or SA");
}

std::string tier_row(const TierTotals& tier, lizards::Level level) {
  std::vector<std::string_view> algorithms;
  algorithms.reserve(tier.algorithms.size());
  for (const lizards::Algorithm each : tier.algorithms) algorithms.push_back(name_of(each));
  const auto [least, most] = lizards::sides_in_tier(level, tier.name);
  return fmt::format(R"(<tr><td>{}</td><td>{}</td><td>{}</td><td class="number">{}</td>)"
                     R"(<td class="number">{}</td><td class="number">{}</td></tr>)"
                     "\n",
                     tier.name, fmt::join(algorithms, ", "),
                     least == most ? std::to_string(least) : fmt::format("{} to {}", least, most),
                     tier.cases, lizards::format_points(tier.points),
                     lizards::format_points(tier.fail_points));
}

/// What a search needs, beyond being correct, for the tiers that this suite has.
std::string advice_for(std::span<const TierTotals> tiers) {
  const auto has = [&](std::string_view name) {
    return std::ranges::find(tiers, name, &TierTotals::name) != tiers.end();
  };
  std::string html;
  if (has("deep")) {
    html +=
        "<p>A <i>row segment</i> is a run of free cells in a row, between trees or edges, so it "
        "holds at most one lizard. The larger DFS cases are made for a search that <b>goes down "
        "the rows, and turns back when fewer row segments are left than lizards to place.</b> "
        "Without that rule, do not expect to solve the tier <i>deep</i>.</p>\n";
  }
  if (has("pruning")) {
    html +=
        "<p>The tier <i>pruning</i> also rewards speed: even with that rule, a whole search meets "
        "100,000 boards or more. Forward checking or a compiled language helps.</p>\n";
  }
  if (has("huge")) {
    html +=
        "<p>For the tier <i>huge</i>, let annealing count only the attacks that a move changes, "
        "and not all of them again.</p>\n";
  }
  return html;
}

std::string twins_explained(const lizards::TieredRequest& request) {
  using enum lizards::Algorithm;
  std::string html;
  if (has_twins(request.algorithm.value_or(Dfs), request)) {
    html +=
        "<p>Some cases have no placement, and FAIL is their right answer. Each has a <i>twin</i>: "
        "the same nursery and search, with a number of lizards that fits. <b>A FAIL earns its "
        "points only if your program also solved the twin,</b> so always writing FAIL earns "
        "nothing.</p>\n";
  }
  if (request.algorithm.value_or(Annealing) != Annealing) return html;
  return html +
         (request.impossible_sa
              ? "<p>Some SA cases have no placement. Annealing cannot prove that, so make it "
                "give up and write FAIL before the time limit.</p>\n"
              : "<p>Every SA case has a placement.</p>\n");
}

std::string marks_section(const lizards::TieredRequest& request,
                          const lizards::TieredSuite& suite) {
  const std::vector<TierTotals> tiers = totals_by_tier(suite);
  std::string rows;
  double points = 0;
  for (const TierTotals& tier : tiers) {
    rows += tier_row(tier, request.level);
    points += tier.points;
  }
  return fmt::format(
      R"(<h2>How marks are given</h2>
<p>Your program is run on each of {}, worth {} points in all. A case earns all its points or
none. Any placement that keeps the rules is right, and FAIL is wrong wherever there is one.</p>
<div class="wide"><table><tr><th>Tier</th><th>Search</th><th>n</th><th class="number">Cases</th>
<th class="number">Points</th><th class="number">Of which for FAIL</th></tr>
{}</table></div>
{}{})",
      counted(suite.cases.size(), "case"), lizards::format_points(points), rows,
      twins_explained(request), advice_for(tiers));
}

std::string limits_section(const RunLimits& limits) {
  return fmt::format(
      "<h2>The limits</h2>\n<p>On each case your program has <b>{} s</b> of processor time and "
      "<b>{} MB</b> of memory, for all its processes and threads together. A run that goes over "
      "either, or crashes, earns nothing for that case.</p>\n",
      limits.seconds, limits.memory_megabytes);
}

/// The command that tries a program as this suite will, as far as `lizards test` has the options.
std::string practice_command(const lizards::TieredRequest& request, const RunLimits& limits) {
  constexpr std::array kLevels{"intro", "course", "contest"};
  constexpr std::array kAlgorithms{"bfs", "dfs", "sa"};
  std::string command = fmt::format("lizards test homework.py --level {}",
                                    kLevels.at(static_cast<std::size_t>(request.level)));
  if (request.algorithm) {
    command += fmt::format(" --algorithm {}",
                           kAlgorithms.at(static_cast<std::size_t>(*request.algorithm)));
  }
  if (request.impossible_sa) command += " --impossible-sa";
  const RunLimits usual;
  if (limits.seconds != usual.seconds) command += fmt::format(" --run-timeout {}", limits.seconds);
  if (limits.memory_megabytes != usual.memory_megabytes) {
    command += fmt::format(" --run-memory {}", limits.memory_megabytes);
  }
  return command;
}

std::string practice_section(const lizards::TieredRequest& request, const RunLimits& limits) {
  return fmt::format(R"(<h2>Try your program</h2>
<p>Sightline's <code>lizards</code> program, for Linux, macOS and Windows, runs yours on a practice
suite and prints the score. Give it your source file, or your program's folder:</p>
{}
<p>Without <code>--run-timeout</code>, it allows {} s a case. Or drop <code>homework.py</code> on
Sightline's page, which runs Python in your browser, always on the usual suite of a
level. Both are only practice: your mark comes from your
teacher's own suite, on a machine that may be slower than yours.</p>
)",
                     html_preformatted(practice_command(request, limits)),
                     lizards::kPracticeSeconds);
}

std::string sample_card(const lizards::KnownCase& sample, const HandoutFile& input,
                        const HandoutFile& output) {
  const lizards::Task& task = sample.task;
  const bool fits = sample.answer.board.has_value();
  const std::string caption =
      fmt::format("{}: {} {}", name_of(task.algorithm), counted(task.lizards, "lizard"),
                  fits ? "fit" : "do not fit");
  const auto file = [](const HandoutFile& shown) {
    return fmt::format("<div><code>{}</code>{}</div>", shown.path, html_preformatted(shown.text));
  };
  return fmt::format(
      R"(<div class="card"><h3>{}</h3><div style="display:flex;flex-wrap:wrap;gap:0 2rem">)"
      "{}{}{}</div></div>\n",
      caption, file(input), file(output),
      draw_as_svg(sample.answer.board.value_or(task.nursery), {}, caption));
}

}  // namespace

std::vector<HandoutFile> handout_files(const lizards::TieredRequest& request,
                                       const lizards::TieredSuite& suite, const RunLimits& limits) {
  std::string body = std::string(svg_shapes()) + task_section(request.algorithm) +
                     marks_section(request, suite) + limits_section(limits) +
                     practice_section(request, limits) +
                     "<h2>Sample cases</h2>\n<p>None of these is among the marked cases. Your "
                     "placement may differ from the one shown.</p>\n";
  std::vector<HandoutFile> files;
  int number = 0;
  for (const lizards::KnownCase& sample : sample_cases(request)) {
    ++number;
    const HandoutFile input{fmt::format("samples/input{}.txt", number),
                            write_task_with_givens(sample.task)};
    const HandoutFile output{fmt::format("samples/output{}.txt", number),
                             write_answer(sample.answer)};
    body += sample_card(sample, input, output);
    files.insert(files.end(), {input, output});
  }
  files.push_back({"index.html", html_page("Lizards in a nursery", body)});
  return files;
}

}  // namespace sightline::grader
