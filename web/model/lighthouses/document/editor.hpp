#pragma once

#include <memory>
#include <string>

#include "web/model/document/editor.hpp"
#include "web/model/lighthouses/document/document.hpp"
#include "web/model/lighthouses/document/scene.hpp"

namespace sightline::web::lighthouses_page {

/// The contest's modes, in the order in which an organiser uses them. Links hold these numbers.
enum ModeIndex : std::uint8_t { SetMode, PublishMode, PlayMode, JudgeMode };

/// What a link to a contest holds. The entries are never part of it.
struct Shared {
  Position position;
  int mode = PlayMode;
  /// Whether the link opens as someone else's contest.
  bool contest = false;
  /// If this is set, the link opens as that daily, level or random puzzle.
  std::optional<game::Deal> deal{};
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

  const game::Game* game() const override;
  Link game_link() const;

  const Puzzle& puzzle() const { return document().puzzle; }
  const Preferences& preferences() const { return document().preferences; }
  /// A new contest of the user's own on the puzzle `other`. It keeps only the preferences of the
  /// open contest.
  Document new_contest(Puzzle other) const;

  /// Copies the contest link: the bare puzzle, with hints and the solver off. A daily, level or
  /// random puzzle in Play mode gets a link to that game instead.
  void share() override;
  /// Copies a link with the player's marks, which may give the solution away.
  void share_with_marks() const;
  /// Copies a link that opens in Set, the mode for editing the puzzle, where the solution is shown.
  void share_with_solution();
  void download_puzzle() const;

 private:
  std::unique_ptr<ModeOf<Scene>> make_mode() override;
  std::vector<Download> downloads() override;
  std::optional<Card> warning_before_publishing() const override;
  void share(const Shared& link, std::string_view what) const;
};

}  // namespace sightline::web::lighthouses_page
