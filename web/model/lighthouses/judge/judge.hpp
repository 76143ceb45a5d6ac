#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/model/lighthouses/judge/entry_table.hpp"
#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {

/// The verdict in a word or two, for a table: "Ship count".
std::string_view label_of(Verdict verdict);
Tone tone_of(Verdict verdict);

/// The task's parts 1 and 2: a lighthouse that the user tries out.
struct Trial {
  std::optional<Square> square;
  int number = 4;
};

/// Judge: the contest's table, one entry's faults, and the exports.
class Judge : public ModeOf<Scene> {
 public:
  explicit Judge(SeaEditor& editor);

  Scene scene() const override;
  void describe(const Scene& scene, View& view) const override;
  void document_changed() override;

  const lighthouses::Contest& contest() const { return contest_; }

  const TableQuery& query() const { return query_; }
  void set_query(TableQuery query);
  /// The entries that the table shows, as indices into the contest, in its order.
  const std::vector<std::size_t>& rows() const { return rows_; }

  /// The entry on the board. Without one, the board shows the puzzle.
  std::optional<std::size_t> chosen() const { return chosen_; }
  const std::vector<Fault>& faults() const { return faults_; }
  void choose(std::optional<std::size_t> entry);
  /// Moves up or down the table.
  void choose_next(int step);

  const Trial& trial() const { return trial_; }
  void set_trial(Trial trial);
  /// The answer to the task's part 1 for the lighthouse on trial.
  std::string trial_difficulty() const;
  /// The answer to part 2.
  std::string trial_squares() const;

  bool most_answer_another_puzzle() const { return their_puzzle_.has_value(); }
  /// Opens a new contest with these entries, and the puzzle that most of them answer.
  void use_their_puzzle() const;
  /// Other rules, if no entry is correct under these and the rules seem to be the cause.
  std::vector<Advice> advice() const;

  /// The entries whose name an earlier one has, in file order.
  const std::vector<Duplicate>& duplicates() const { return duplicates_; }
  const Duplicate* duplicate_at(std::size_t entry) const;
  /// How many of the duplicates also have the earlier entry's grid.
  std::size_t copies() const;
  /// The duplicates in a sentence or two. Empty if there are none.
  std::string note_on_duplicates() const;

  // Each is a step of undo.
  void remove(std::size_t entry);
  void remove_copies();
  /// The later entry takes the place of the earlier.
  void replace(const Duplicate& duplicate);
  void clear_entries();

  void download_winners() const;
  void download_table() const;
  void download_entries() const;

 private:
  void judge_all();
  void set_entries(std::vector<Entry> entries, std::optional<std::size_t> chosen);
  Card card() const;
  std::string summary() const;
  const Sea& sea_on_board() const;
  void show_faults(Scene& scene) const;

  SeaEditor* editor_;
  Entries judged_;
  lighthouses::Contest contest_;
  std::optional<Puzzle> their_puzzle_;
  std::optional<Advice> fleet_advice_;
  Analyser analyser_;
  std::vector<Duplicate> duplicates_;
  TableQuery query_;
  std::vector<std::size_t> rows_;
  std::optional<std::size_t> chosen_;
  std::vector<Fault> faults_;
  Trial trial_;
};

}  // namespace sightline::web::lighthouses_page
