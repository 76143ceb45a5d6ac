#pragma once

#include <functional>
#include <memory>
#include <type_traits>

#include "web/model/job_slot.hpp"
#include "web/model/nursery/document.hpp"
#include "web/model/nursery/proof_walk.hpp"
#include "web/model/nursery/scene.hpp"
#include "web/model/play/editor.hpp"

namespace sightline::web::nursery {

/// Links hold these numbers. Judge is there only while the document has answers.
enum ModeIndex : std::uint8_t { DrawMode, PlayMode, WatchMode, RaceMode, JudgeMode, LearnMode };

/// What a link holds, and what the first release stored.
struct Shared {
  Setup setup;
  int mode = DrawMode;
  bool shows_safe_cells = false;
  LessonPlace lesson{};
  std::optional<play::Deal> deal{};  ///< It opens as that game.
};

void fields(auto& archive, Shared& shared) {
  archive(shared.setup, shared.mode, shared.shows_safe_cells);
  archive.check((shared.mode >= DrawMode && shared.mode <= RaceMode) ||
                (shared.mode == LearnMode && archive.version() >= 3));
  if (archive.version() >= 2) archive(shared.setup.given);
  if (archive.version() >= 3) {
    archive(shared.setup.watch, shared.deal);
  } else if constexpr (std::is_same_v<decltype(archive), Reader&>) {
    // Older links have one Textbook switch, for solving and for watching.
    if (shared.mode == WatchMode) shared.setup.watch.textbook = shared.setup.textbook;
  }
  if (archive.version() >= 3) archive(shared.lesson);
}

inline constexpr std::string_view kPuzzleId = "nursery";

class NurseryEditor : public EditorOf<Document, Scene> {
 public:
  using EditorOf::EditorOf;

  static Draft draft(const Context& context, std::string name, Document document, int mode);

  Preview preview() const override;
  std::vector<std::string_view> mode_names() const override;
  const play::Game* game() const override;
  /// In Play, a game's link gives nothing away.
  void share() const override;
  Link game_link() const;

  const Setup& setup() const { return document().setup; }
  /// One step of undo. A search's lizards go first: they answered another question.
  void edit(const std::function<void(Setup&)>& change_setup);
  /// Trees of the setup's density and seed, or of the next seed if those are there already.
  void plant_at_random();

  /// Whether the scene says that something is impossible, and so has a proof to download.
  bool has_proof() const { return scene().impossible || scene().full; }
  /// The one that is explained. Without that, a worker proves it afresh.
  void download_proof() const;
  bool proving() const { return prover_.running(); }
  void stop_proving() const { prover_.cancel(); }
  /// The reason for whatever the scene says is impossible.
  ProofWalk& walk() const {
    scene();  // Staging is what tells the walk its task.
    return walk_;
  }

 private:
  std::unique_ptr<ModeOf<Scene>> make_mode() override;
  Scene stage(const ModeOf<Scene>& shown) const override;
  std::vector<Download> downloads() const override;

  mutable JobSlot prover_{host()};
  mutable ProofWalk walk_{host(), [this] { restage(); }};
};

}  // namespace sightline::web::nursery
