#pragma once

#include <optional>
#include <string>
#include <vector>

#include "web/model/lighthouses/document/entries.hpp"
#include "web/model/lighthouses/judge/entry_table.hpp"
#include "web/model/lighthouses/solver/analyser.hpp"

namespace sightline::web::lighthouses_page {

/// The verdict in a word or two, for a table: "Ship count".
std::string_view label_of(Verdict verdict);
Tone tone_of(Verdict verdict);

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

  /// The index of the entry that is on the board. Without one, the board shows the puzzle.
  std::optional<std::size_t> chosen() const { return chosen_; }
  const std::vector<Fault>& faults() const { return faults_; }
  void choose(std::optional<std::size_t> entry);
  /// Chooses the entry `step` rows further down the table, and wraps round at either end.
  void choose_next(int step);

  const Trial& trial() const { return trial_; }
  void set_trial(Trial trial);
  /// The answer to exercise 1: "Difficult lighthouse." if the number of the lighthouse in `trial`
  /// makes it so, and otherwise nothing.
  std::string trial_difficulty() const;
  /// The answer to exercise 2: the squares on which the lighthouse in `trial` allows no ship.
  std::string trial_squares() const;

  bool most_answer_another_puzzle() const { return their_puzzle_.has_value(); }
  /// Takes these entries to the contest on the puzzle that most of them answer, which is made if
  /// the Library has none.
  void use_their_puzzle() const;
  /// Suggests other rules, if no entry is correct and the puzzle's rules seem to be the cause.
  std::vector<Advice> advice() const;

  /// The entries for this puzzle that other contests in the Library have, and this one lacks.
  const std::vector<Entry>& entries_elsewhere() const { return elsewhere_; }
  /// Adds `entries_elsewhere`. A contest that had nothing but those goes to the recently deleted.
  void bring_in_entries();

  /// The entries that have the same name as an earlier entry, in file order.
  const std::vector<Duplicate>& duplicates() const { return duplicates_; }
  const Duplicate* duplicate_at(std::size_t entry) const;
  /// How many entries repeat both the name and the grid of an earlier entry.
  std::size_t copies() const;
  /// A sentence or two that count the entries with repeated names. Empty if there are none.
  std::string note_on_duplicates() const;

  // Each of the next four functions changes the entries, as one step of undo. Those that it takes
  // out are listed in the Library as recently deleted.
  void remove(std::size_t entry);
  void remove_copies();
  /// Of two entries with one name, puts the later in the place of the earlier, which is removed.
  void replace(const Duplicate& duplicate);
  void clear_entries();

  void download_winners() const;
  void download_table() const;
  void download_entries() const;

 private:
  void judge_all();
  /// The other contests in the Library that have entries, and this puzzle with these rules.
  std::vector<StoredContest> twins() const;
  void look_for_entries_elsewhere();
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
  std::vector<Entry> elsewhere_;
  std::vector<Duplicate> duplicates_;
  TableQuery query_;
  std::vector<std::size_t> rows_;
  std::optional<std::size_t> chosen_;
  std::vector<Fault> faults_;
  Trial trial_;
};

}  // namespace sightline::web::lighthouses_page
