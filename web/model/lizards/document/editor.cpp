#include "web/model/lizards/document/editor.hpp"

#include <fmt/format.h>

#include "core/lizards/rules/format.hpp"
#include "core/lizards/rules/nursery.hpp"
#include "web/model/lizards/draw/draw.hpp"
#include "web/model/lizards/judge/judge.hpp"
#include "web/model/lizards/learn/learn.hpp"
#include "web/model/lizards/play/play.hpp"
#include "web/model/lizards/proof/jobs.hpp"
#include "web/model/lizards/race/race.hpp"
#include "web/model/lizards/watch/watch.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::lizards_page {
namespace {

/// At most this many lines are drawn between lizards that see each other. More would hide the
/// board, and slow it.
constexpr std::size_t kMostClashesDrawn = 1000;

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

Preview NurseryEditor::preview() const {
  const auto dot_at = [this](Square cell) {
    const Cell content = setup().board[cell];
    if (content == Cell::Empty) return Dot::Ground;
    return content == Cell::Tree ? Dot::Fixture : Dot::Piece;
  };
  if (game() != nullptr)
    return {thumbnail_of(setup().side(), setup().side(), dot_at), game()->caption()};
  const std::size_t answers = document().answers->list.size();
  return {thumbnail_of(setup().side(), setup().side(), dot_at),
          fmt::format("{0} × {0} nursery, {1}{2}", setup().side(), tally(setup().lizards, "lizard"),
                      answers == 0 ? "" : ", " + tally(answers, "answer"))};
}

std::vector<std::string_view> NurseryEditor::mode_names() const {
  return {"Draw", "Play", "Watch", "Race", document().answers->list.empty() ? "" : "Judge",
          "Learn"};
}

std::unique_ptr<ModeOf<Scene>> NurseryEditor::make_mode() {
  switch (mode_index()) {
    case PlayMode: return std::make_unique<Play>(*this);
    case WatchMode: return std::make_unique<Watch>(*this);
    case RaceMode: return std::make_unique<Race>(*this);
    case LearnMode: return std::make_unique<Learn>(*this);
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
  const Scene& shown = scene();
  Download input{"input.txt",
                 fmt::format("This nursery, asking {} for {}", name_of(shown.setup.algorithm),
                             tally(shown.setup.lizards, "lizard")),
                 [this] {
                   host().download("input.txt",
                                   lizards::write_task_with_givens(scene().setup.task()));
                 }};
  Download output{"output.txt", "There is no answer on the board"};
  if (shown.solved) {
    output.detail = "The placement on the board";
    output.save = [this] {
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
  const bool as_dealt = dealt && dealt->deal.side == setup().side() &&
                        document().answers->list.empty() && dealt->puzzle == setup().fingerprint();
  return as_dealt ? &*dealt : nullptr;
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
  if (game() != nullptr && mode_index() == PlayMode) {
    return Editor::share(game_link(), "Link (the puzzle alone)");
  }
  const Shared shared{scene().setup, mode_index() == JudgeMode ? PlayMode : mode_index(),
                      document().preferences.shows_safe_cells};
  Editor::share(link_to(kPuzzleId, shared), "Link");
}

void NurseryEditor::edit(const std::function<void(Setup&)>& change_setup) {
  change([&](Document& changed) {
    if (changed.setup.answered) changed.setup.remove_placed_lizards();
    const Nursery before = changed.crosses.empty() ? Nursery() : changed.setup.board;
    change_setup(changed.setup);
    if (!same_trees(before, changed.setup.board)) changed.crosses.clear();
  });
}

void NurseryEditor::plant_at_random() {
  edit([](Setup& setup) {
    const auto trees = [&] {
      return lizards::random_trees(setup.side(), setup.tree_percent, setup.tree_seed);
    };
    if (same_trees(trees(), setup.board)) ++setup.tree_seed;
    setup.replace_trees(trees());
  });
}

}  // namespace sightline::web::lizards_page
