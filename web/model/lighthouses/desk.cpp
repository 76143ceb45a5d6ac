#include "web/model/lighthouses/desk.hpp"

#include <utility>

namespace sightline::web::seas {
namespace {

std::size_t bytes_of(const std::vector<Entry>& entries) {
  std::size_t bytes = 0;
  for (const Entry& entry : entries) bytes += sizeof entry + entry.sea.cells().size_bytes();
  return bytes;
}

}  // namespace

Entries share(std::vector<Entry> entries) {
  return std::make_shared<const std::vector<Entry>>(std::move(entries));
}

void Work::replace_puzzle(Puzzle other) {
  from_contest = false;
  if (other == puzzle) return;
  puzzle = std::move(other);
  marks = Marks(puzzle.sea.rows(), puzzle.sea.columns());
  if (std::exchange(sample_entries, false)) entries = share({});
}

void Desk::change(const std::function<void(Work&)>& edit) {
  Work before = work_;
  edit(work_);
  const std::size_t bytes = before.puzzle.sea.cells().size_bytes() +
                            before.marks.cells().size_bytes() +
                            (before.entries == work_.entries ? 0 : bytes_of(*before.entries));
  history_.record(std::move(before), bytes);
  changed();
}

void Desk::amend(const std::function<void(Work&)>& edit) {
  edit(work_);
  changed();
}

void Desk::set_preferences(Preferences preferences) {
  if (preferences == preferences_) return;
  preferences_ = std::move(preferences);
  ++revision_;
  view_changed();
}

void Desk::undo() {
  if (history_.undo(work_)) changed();
}

void Desk::redo() {
  if (history_.redo(work_)) changed();
}

void Desk::changed() {
  ++revision_;
  view_changed();
  on_change_();
}

}  // namespace sightline::web::seas
