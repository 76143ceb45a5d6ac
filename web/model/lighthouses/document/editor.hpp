#pragma once

#include <memory>
#include <string>

#include "web/model/document/editor.hpp"
#include "web/model/lighthouses/document/document.hpp"
#include "web/model/lighthouses/document/scene.hpp"

namespace sightline::web::lighthouses_page {

/// The contest's modes, in the order in which an organiser uses them. Links hold these numbers.
enum ModeIndex : std::uint8_t { SetMode, PublishMode, PlayMode, JudgeMode, ExamMode };

/// What a link to a contest holds. The entries are never part of it.
struct Shared {
  Position position;
  int mode = PlayMode;
  /// Whether the link opens as someone else's contest.
  bool contest = false;
  /// If this is set, the link opens as that daily, level or random puzzle.
  std::optional<game::Deal> deal{};
  Announcement announcement{};
};

void fields(auto& archive, Shared& link) {
  archive(link.position, link.mode, link.contest);
  archive.check(link.mode >= SetMode && link.mode <= JudgeMode);
  if (archive.version() >= 3) archive(link.deal);
  if (archive.version() >= 4) archive(link.announcement);
}

inline constexpr std::string_view kPuzzleId = "lighthouses";

std::string fingerprint_of(const Puzzle& puzzle);

/// Other rules that the user is thinking of, and what they would do to the contest.
struct Proposal {
  Rules rules;
  Card effect;
};

class SeaEditor : public EditorOf<Document, Scene> {
 public:
  using EditorOf::EditorOf;

  static Draft draft(const Context& context, std::string name, Document document, int mode);

  Preview preview() const override;
  std::string title() const override { return preferences().announcement.title; }
  std::vector<ModeChoice> modes() const override;
  void set_mode(int index) override;
  bool take_back(const Editor& removed) override;

  const game::Game* game() const override;
  Link game_link() const;

  const Puzzle& puzzle() const { return document().puzzle; }
  const Preferences& preferences() const { return document().preferences; }
  /// A new contest of the user's own on the puzzle `other`. It keeps only those settings of the
  /// open contest that hold from week to week.
  Document new_contest(Puzzle other) const;

  /// Whether the puzzle may not be edited: see `Preferences::frozen`.
  bool frozen() const { return preferences().frozen || document().guest || game() != nullptr; }
  /// Freezes the puzzle if any entry answers it.
  void freeze_if_answered();
  /// Freezes the puzzle, and says so, because it is being saved as a file that players could get.
  void freeze_for_file();
  /// Changes the preferences, which undo leaves alone.
  void edit_preferences(const std::function<void(Preferences&)>& edit);
  /// Opens a new contest on the same puzzle, which can be edited.
  void edit_a_copy() const;
  /// Makes this the user's own contest on `stated`, the puzzle of a file that they opened. Only
  /// someone else's contest, or one whose puzzle was assumed, gives way.
  void take_puzzle_file(Puzzle stated, Assumed assumed);
  /// Goes to Judge, and makes `entries` the contest's entries, as a step of undo.
  void receive(std::vector<Entry> entries);
  /// Lists the puzzle among the recently deleted, before the sea is cleared.
  void keep_puzzle() const;

  // The rules change in two steps, so that the user first sees whose verdicts would change.
  void propose(Rules rules);
  const std::optional<Proposal>& proposal() const { return proposal_; }
  void accept_proposal();
  void drop_proposal() { proposal_.reset(); }

  /// A link that opens as someone else's contest: the puzzle and its announcement, with hints and
  /// the solver off.
  Link contest_link(bool with_marks) const;
  /// Copies the contest link. A daily, level or random puzzle gets a link to that game instead.
  void share() override;
  /// Copies a link with the player's marks, which may give the solution away.
  void share_with_marks();
  /// Copies a link that opens in Set, the mode for editing the puzzle, where the solution is shown.
  void share_with_solution();
  void download_puzzle() const;

 private:
  std::unique_ptr<ModeOf<Scene>> make_mode() override;
  std::vector<Download> downloads() override;
  std::optional<Card> warning_before_publishing() const override;
  void mark_as_published() override;
  void freeze();
  /// Lists any entries that a step has taken out among the recently deleted.
  void follow_step(const Document& before, Document& after) override;
  Marks no_marks() const { return {puzzle().sea.rows(), puzzle().sea.columns()}; }

  std::optional<Proposal> proposal_;
};

}  // namespace sightline::web::lighthouses_page
