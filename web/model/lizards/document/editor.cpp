#include "web/model/lizards/document/editor.hpp"

#include <fmt/format.h>

#include "core/lizards/rules/format.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "web/model/lizards/draw/draw.hpp"
#include "web/model/lizards/judge/judge.hpp"
#include "web/model/lizards/learn/learn.hpp"
#include "web/model/lizards/play/play.hpp"
#include "web/model/lizards/program/program.hpp"
#include "web/model/lizards/proof/jobs.hpp"
#include "web/model/lizards/race/race.hpp"
#include "web/model/lizards/watch/watch.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

/// At most this many lines are drawn between lizards that see each other. More would hide the
/// board, and slow it.
constexpr std::size_t kMostClashesDrawn = 1000;

bool is_bare(const Nursery& board) {
  return count_of(board, Cell::Empty) == board.cells().size();
}

/// The task that the scene says is impossible, if any.
std::optional<lizards::Task> refuted_by(const Scene& scene) {
  if (!scene.impossible && !scene.full && !scene.dead_end) return std::nullopt;
  lizards::Task task = scene.setup.task();
  if (scene.full) ++task.lizards;
  if (!scene.dead_end) return task;
  task.nursery = scene.setup.board;
  // No proof is needed if the player's lizards clash, or are too many.
  if (lizards::conflict_among_givens(task.nursery, task.lizards)) return std::nullopt;
  return task;
}

}  // namespace

Draft NurseryEditor::draft(const Context& context, std::string name, Document document, int mode) {
  return {std::move(name), std::make_unique<NurseryEditor>(context, std::move(document)), mode};
}

Grid<Dot> thumbnail_of(const Nursery& board) {
  return web::thumbnail_of(board.rows(), board.columns(), [&](Square cell) {
    if (board[cell] == Cell::Empty) return Dot::Ground;
    return board[cell] == Cell::Tree ? Dot::Fixture : Dot::Piece;
  });
}

bool has_answers(const Preview& preview) {
  return preview.caption.find("answer") != std::string::npos;
}

Preview NurseryEditor::preview() const {
  if (game() != nullptr) return {thumbnail_of(setup().board), game()->caption()};
  const std::size_t answers = document().answers->list.size();
  std::string caption =
      fmt::format("{0} × {0} nursery, {1}", setup().side(), tally(setup().lizards, "lizard"));
  if (const auto& program = document().preferences.program) {
    caption = "Python program";
    if ((*program)->finished) caption += ", " + (*program)->report.headline();
  }
  if (answers > 0) caption += ", " + tally(answers, "answer");
  return {thumbnail_of(setup().board), caption};
}

std::vector<ModeChoice> NurseryEditor::modes() const {
  if (game() != nullptr) return {{PlayMode, "Play", Place::Play}};
  return {{DrawMode, "Draw", Place::Solve},     {PlayMode, "By hand", Place::Solve},
          {JudgeMode, "Check", Place::Solve},   {ProgramMode, "Program", Place::Solve},
          {LearnMode, "Lessons", Place::Learn}, {WatchMode, "Watch", Place::Learn},
          {RaceMode, "Race", Place::Learn}};
}

std::string NurseryEditor::section() const {
  return mode_index() == LearnMode ? document().preferences.lesson.lesson : "";
}

void NurseryEditor::show_section(const std::string& section) {
  if (section == this->section()) return;
  if (auto* learn = in<Learn>()) learn->go_to({section, 0, learn->place().on_my_nursery});
}

std::unique_ptr<ModeOf<Scene>> NurseryEditor::make_mode() {
  switch (mode_index()) {
    case PlayMode: return std::make_unique<Play>(*this);
    case WatchMode: return std::make_unique<Watch>(*this);
    case RaceMode: return std::make_unique<Race>(*this);
    case LearnMode: return std::make_unique<Learn>(*this);
    case ProgramMode: return std::make_unique<Program>(*this);
    case JudgeMode: return std::make_unique<Judge>(*this);
    default: return std::make_unique<Draw>(*this);
  }
}

void NurseryEditor::complete(Scene& scene) {
  scene.setup.uncropped = {};
  std::erase_if(scene.setup.given, [&](Square cell) { return !scene.setup.board.contains(cell); });
  scene.lizard_count = count_of(scene.setup.board, Cell::Lizard);
  if (scene.lizard_count > 1)
    scene.clashes = lizards::find_clashes(scene.setup.board, kMostClashesDrawn);
  scene.solved =
      scene.lizard_count == scene.setup.lizards && scene.clashes.empty() &&
      lizards::judge(scene.setup.task().nursery, scene.setup.lizards, scene.setup.board).empty();
  if (scene.solved) {
    scene.player.crosses.clear();
    scene.player.unattacked = {};
  }
  if (document().preferences.shows_safe_cells &&
      (mode_index() == PlayMode || mode_index() == WatchMode)) {
    scene.safe = lizards::safe_cells(scene.setup.board);
  }
  walk_.follow(refuted_by(scene));
  walk_.add_to(scene);
}

std::vector<Download> NurseryEditor::downloads() {
  // A game's input.txt would lead to its answer, and not count as help.
  if (game() != nullptr) return {};
  const Scene& shown = scene();
  // A search for the most that fit stops at the first file, so that the second goes with it.
  const auto hold_board = [this] {
    if (auto* draw = in<Draw>(); draw != nullptr && draw->solver().maximising() != nullptr) {
      draw->stop();
    }
  };
  Download input{"input.txt",
                 fmt::format("This nursery, asking {} for {}", name_of(shown.setup.algorithm),
                             tally(shown.setup.lizards, "lizard")),
                 [this, hold_board] {
                   hold_board();
                   host().download("input.txt",
                                   lizards::write_task_with_givens(scene().setup.task()));
                 }};
  Download output{"output.txt", "There is no answer on the board"};
  if (shown.solved) {
    output.detail = "The placement on the board";
    output.save = [this, hold_board] {
      hold_board();
      host().download("output.txt", lizards::write_answer(scene().setup.board));
    };
  } else if (shown.impossible) {
    output.detail = "FAIL, which is proved";
    output.save = [this] { host().download("output.txt", lizards::write_fail()); };
  }
  std::vector files{std::move(input), std::move(output)};
  if (has_proof()) {
    files.push_back(
        {"proof.txt", "For lizards-check, with input.txt", [this] { download_proof(); }});
  }
  return files;
}

void NurseryEditor::download_proof() {
  if (!has_proof()) return;
  if (const std::string& proof = walk().explanation().proof; !proof.empty()) {
    return host().download("proof.txt", proof);
  }
  const SearchRequest request{*refuted_by(scene()), scene().setup.options()};
  const auto refuse = [this](std::string_view reason) {
    host().notify(Tone::Warning,
                  fmt::format("The verdict stands, but no proof was saved: {}.", reason));
  };
  prover_.start<ProofJob>(
      request,
      [this, refuse](const WrittenProof& proof) {
        if (proof.text.empty()) return refuse(proof.refusal);
        host().download("proof.txt", proof.text);
      },
      refuse);
}

const game::Game* NurseryEditor::game() const {
  const std::optional<game::Game>& dealt = document().preferences.game;
  return dealt ? &*dealt : nullptr;
}

Link NurseryEditor::game_link() const {
  return link_to(
      kPuzzleId,
      Shared{.setup = Setup::of(setup().task()), .mode = PlayMode, .deal = game()->deal});
}

void NurseryEditor::share() {
  if (mode_index() == LearnMode) {
    const LessonPlace& place = document().preferences.lesson;
    if (!place.on_my_nursery) return host().share(lesson_link(place), "Link");
    Shared lesson{.setup = Setup::of(setup().task()), .mode = LearnMode, .lesson = place};
    return Editor::share(link_to(kPuzzleId, lesson), "Link");
  }
  if (game() != nullptr) return Editor::share(game_link(), "Link (the puzzle alone)");
  // A link holds no answer file and no program, but the board that they put on screen.
  const bool shows_result = mode_index() == JudgeMode || mode_index() == ProgramMode;
  Shared shared{scene().setup, shows_result ? PlayMode : mode_index(),
                document().preferences.shows_safe_cells};
  if (mode_index() == PlayMode) shared.crosses = document().crosses;
  Editor::share(link_to(kPuzzleId, shared), "Link");
}

void NurseryEditor::edit(const std::function<void(Setup&)>& change_setup) {
  change([&](Document& changed) {
    Setup& after = changed.setup;
    // A copy of a large board takes time, and is needed only if there is something to take off it.
    const bool has_marks = after.answered || !changed.crosses.empty();
    const std::optional<Setup> before = has_marks ? std::optional(after) : std::nullopt;
    change_setup(after);
    if (!before) return;
    if (!same_trees(before->board, after.board)) changed.crosses.clear();
    const bool same_question = before->task() == after.task() && before->seed == after.seed &&
                               before->textbook == after.textbook;
    if (before->answered && !same_question) after.remove_placed_lizards();
  });
}

void NurseryEditor::follow_step(const Document& before, Document& after) {
  if (const std::size_t had = before.answers->list.size(); after.answers->list.size() < had) {
    context().keep_removed(NurseryEditor(context(), before),
                           tally(had - after.answers->list.size(), "answer"));
  }
  const auto is_empty = [](const Findings& found) { return !found.most && found.refuted == 0; };
  if (is_empty(*before.findings)) return;
  if (before.setup.task().nursery == after.setup.task().nursery) {
    after.findings = before.findings;
  } else if (after.findings == before.findings) {
    after.findings = std::make_shared<const Findings>();
  }
}

void NurseryEditor::remember(Findings findings) {
  annotate([&](Document& changed) {
    changed.findings = std::make_shared<const Findings>(std::move(findings));
  });
}

void NurseryEditor::keep_before_clearing(std::string_view part) const {
  context().keep_removed(NurseryEditor(context(), document()), part);
}

bool NurseryEditor::take_back(const Editor& removed) {
  const Document& kept = dynamic_cast<const NurseryEditor&>(removed).document();
  const Document& own = document();
  const bool unmarked = own.setup.placed().empty() && own.crosses.empty();
  const bool marks_fit =
      unmarked || (own.setup.board == kept.setup.board && own.crosses == kept.crosses);
  const bool answers_fit = own.answers->list.empty() || encode(own.answers) == encode(kept.answers);
  const bool is_cleared = is_bare(own.setup.board) && own.setup.side() == kept.setup.side() &&
                          own.setup.lizards == kept.setup.lizards;
  const bool nursery_fits = is_cleared || own.setup.fingerprint() == kept.setup.fingerprint();
  if (!nursery_fits || !marks_fit || !answers_fit) return false;
  change([&](Document& changed) {
    changed.setup.given = kept.setup.given;
    changed.setup.uncropped = kept.setup.uncropped;
    changed.setup.board = kept.setup.board;
    changed.setup.answered = kept.setup.answered && kept.setup.algorithm == own.setup.algorithm;
    changed.crosses = kept.crosses;
    changed.answers = kept.answers;
  });
  return true;
}

void NurseryEditor::clear_all() {
  if (!is_bare(setup().board)) keep_before_clearing("The trees and lizards");
  edit([](Setup& setup) { setup.replace_trees({setup.side(), setup.side()}); });
}

void NurseryEditor::plant_at_random() {
  const auto trees = [this](std::uint64_t seed) {
    return lizards::random_trees(setup().side(), setup().tree_percent, seed);
  };
  std::uint64_t seed = setup().tree_seed;
  if (same_trees(trees(seed), setup().board)) {
    ++seed;
  } else if (!is_bare(setup().board)) {
    keep_before_clearing("The trees and lizards");
  }
  edit([&](Setup& changed) {
    changed.replace_trees(trees(seed));
    changed.tree_seed = seed;
  });
}

}  // namespace sightline::web::lizards_page
