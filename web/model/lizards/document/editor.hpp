#pragma once

#include <functional>
#include <memory>
#include <type_traits>

#include "web/model/document/editor.hpp"
#include "web/model/jobs/job_slot.hpp"
#include "web/model/lizards/document/document.hpp"
#include "web/model/lizards/document/scene.hpp"
#include "web/model/lizards/proof/proof_walk.hpp"

namespace sightline::web::lizards_page {

/// The nursery's modes. Links hold these numbers. `NurseryEditor::modes` has the labels that users
/// see.
enum ModeIndex : std::uint8_t {
  DrawMode,
  PlayMode,
  WatchMode,
  RaceMode,
  JudgeMode,
  LearnMode,
  ProgramMode
};

/// What a link to a nursery holds. Sightline's first release also saved its work in this form.
struct Shared {
  Setup setup;
  int mode = DrawMode;
  bool shows_safe_cells = false;
  LessonPlace lesson{};
  /// If this is set, the link opens as that daily, level or random puzzle.
  std::optional<game::Deal> deal{};
  std::vector<Square> crosses{};  ///< The cells that the player has crossed out, in reading order.
};

void fields(auto& archive, Shared& shared) {
  archive(shared.setup, shared.mode, shared.shows_safe_cells);
  archive.check((shared.mode >= DrawMode && shared.mode <= RaceMode) ||
                (shared.mode == LearnMode && archive.version() >= 3));
  if (archive.version() >= 2) archive(shared.setup.given);
  if (archive.version() >= 3) archive(shared.setup.watch, shared.deal, shared.lesson);
  if (archive.version() >= 4) archive(shared.crosses);
  if constexpr (std::is_same_v<decltype(archive), Reader&>) {
    // Watch got a Textbook switch of its own in version 3, and Race has shared it since version 4.
    if ((shared.mode == WatchMode && archive.version() < 3) ||
        (shared.mode == RaceMode && archive.version() < 4)) {
      shared.setup.watch.textbook = shared.setup.textbook;
    }
  }
}

inline constexpr std::string_view kPuzzleId = "nursery";

Grid<Dot> thumbnail_of(const Nursery& board);
/// Whether a saved nursery has answers. Its caption counts them, so its bytes need not be read.
bool has_answers(const Preview& preview);

class NurseryEditor : public EditorOf<Document, Scene> {
 public:
  using EditorOf::EditorOf;

  static Draft draft(const Context& context, std::string name, Document document, int mode);

  Preview preview() const override;
  std::vector<ModeChoice> modes() const override;
  std::string section() const override;
  void show_section(const std::string& section) override;
  bool take_back(const Editor& removed) override;
  const game::Game* game() const override;
  /// Copies a link to the board on screen, or to the lesson. A daily, level or random puzzle is
  /// shared without the player's marks.
  void share() override;
  /// A link to this daily, level or random puzzle, without the player's marks.
  Link game_link() const;

  const Setup& setup() const { return document().setup; }
  /// Changes the nursery or its settings, as one step of undo. Lizards that a search placed are
  /// removed, if they answered another task or came from another search.
  void edit(const std::function<void(Setup&)>& change_setup);
  /// Replaces the trees with random ones, made from the setup's `tree_percent` and `tree_seed`. If
  /// the board already has those trees, it takes the next seed.
  void plant_at_random();
  /// Takes away every tree and lizard.
  void clear_all();
  /// Lists the document as it is among the recently deleted, before `part` of it is cleared.
  void keep_before_clearing(std::string_view part) const;

  const Findings& findings() const { return *document().findings; }
  /// Stores what a search has found out about the nursery.
  void remember(Findings findings);

  /// Whether the scene says that something is impossible, and so has a proof to download.
  bool has_proof() { return scene().impossible || scene().full; }
  /// Downloads the proof that the task is impossible. If `walk` has no short proof, a worker first
  /// writes a full one.
  void download_proof();
  bool proving() const { return prover_.running(); }
  void stop_proving() { prover_.cancel(); }
  /// The step-by-step proof of whatever the scene says is impossible.
  ProofWalk& walk() {
    update_scene();
    return walk_;
  }

 private:
  std::unique_ptr<ModeOf<Scene>> make_mode() override;
  /// Checks the board's lizards against the rules, and has `walk_` explain whatever the scene says
  /// is impossible.
  void complete(Scene& scene) override;
  std::vector<Download> downloads() override;
  /// Drops the findings when the nursery changes, and carries them over any other step. Lists
  /// any answers that a step has taken out among the recently deleted.
  void follow_step(const Document& before, Document& after) override;

  JobSlot prover_{host()};
  ProofWalk walk_{host(), [this] { scene_changed(); }};
};

}  // namespace sightline::web::lizards_page
