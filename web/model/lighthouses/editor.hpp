#pragma once

#include <memory>
#include <string>

#include "web/model/lighthouses/document.hpp"
#include "web/model/lighthouses/scene.hpp"
#include "web/model/play/editor.hpp"

namespace sightline::web::seas {

/// The organiser's week, in order. Links hold these numbers.
enum ModeIndex : std::uint8_t { SetMode, PublishMode, PlayMode, JudgeMode };

/// What a link holds, which is never the entries.
struct Shared {
  Position position;
  int mode = PlayMode;
  bool contest = false;              ///< It opens as someone else's contest.
  std::optional<play::Deal> deal{};  ///< It opens as that game.
};

void fields(auto& archive, Shared& link) {
  archive(link.position, link.mode, link.contest);
  archive.check(link.mode >= SetMode && link.mode <= JudgeMode);
  if (archive.version() >= 3) archive(link.deal);
}

inline constexpr std::string_view kPuzzleId = "lighthouses";

std::string fingerprint_of(const Puzzle& puzzle);

class SeaEditor : public EditorOf<Document, Scene> {
 public:
  using EditorOf::EditorOf;

  static Draft draft(const Context& context, std::string name, Document document, int mode);

  Preview preview() const override;
  std::vector<std::string_view> mode_names() const override {
    return {"Set", "Publish", "Play", "Judge"};
  }

  const play::Game* game() const override;
  Link game_link() const;

  const Puzzle& puzzle() const { return document().puzzle; }
  const Preferences& preferences() const { return document().preferences; }
  /// A contest of the user's own, with nothing of this one but the preferences.
  Document new_contest(Puzzle other) const;

  /// The contest link: the bare puzzle, with hints and the solver off. Marks may be the solution,
  /// so the other two are only for buttons that say what they give away. In Play, a game
  /// is shared as a game.
  void share() const override;
  void share_with_marks() const;
  void share_with_solution() const;
  void download_puzzle() const;

 private:
  std::unique_ptr<ModeOf<Scene>> make_mode() override;
  std::vector<Download> downloads() const override;
  std::optional<Card> doubt() const override;
  void share(const Shared& link, std::string_view what) const;
};

}  // namespace sightline::web::seas
