#include "web/model/lighthouses/sea_document.hpp"

#include <utility>

#include "core/lighthouses/format.hpp"
#include "web/model/lighthouses/sample.hpp"
#include "web/model/link.hpp"

namespace sightline::web::seas {
namespace {

/// About 3,500 entries of the usual size.
constexpr std::size_t kMostSavedSquares = 400'000;

struct Shared {
  Position position;
  Mode mode = Mode::Play;
  bool from_contest = false;
};

void fields(auto& archive, Shared& shared) {
  archive(shared.position, shared.mode, shared.from_contest);
  archive.check(shared.mode <= Mode::Judge);
}

struct Saved {
  Shared shared;
  Preferences preferences;
  bool sample_entries = false;
  std::vector<Entry> entries;
};

void fields(auto& archive, Saved& saved) {
  Preferences& chosen = saved.preferences;
  archive(saved.shared, chosen.player, chosen.shade_forbidden, chosen.show_solution,
          chosen.difficulty, chosen.seed, saved.sample_entries, saved.entries);
  archive.check(chosen.difficulty <= Difficulty::Hard &&
                saved.entries.size() <= kPageLimits.entries);
}

Shared shared_part_of(const Work& work) {
  return {{work.puzzle, work.marks}, work.mode, work.from_contest};
}

}  // namespace

SeaDocument::SeaDocument(Host& host)
    : desk_(host, sample_work(), [this] { refresh(); }),
      setting_(desk_),
      playing_(desk_),
      judging_(desk_) {
  refresh();
}

const Activity& SeaDocument::activity() const {
  if (mode() == Mode::Play) return playing_;
  if (mode() == Mode::Judge) return judging_;
  return setting_;
}

void SeaDocument::refresh() {
  for (Activity* each : std::array<Activity*, 3>{&setting_, &playing_, &judging_}) {
    each->refresh(each == &activity());
  }
}

const SeaDocument::View& SeaDocument::view() const {
  if (view_.revision != desk_.view_revision()) {
    view_ = {desk_.view_revision(), activity().scene(), activity().summary()};
  }
  return view_;
}

void SeaDocument::set_mode(Mode mode) {
  desk_.amend([mode](Work& work) { work.mode = mode; });
}

bool SeaDocument::keeps_entries() const {
  std::size_t squares = 0;
  for (const Entry& entry : *desk_.work().entries) {
    squares += entry.name.size() + entry.sea.cells().size();
    squares += entry.damage ? entry.damage->rows.size() + entry.damage->cause.message.size() : 0;
    if (squares > kMostSavedSquares) return false;
  }
  return true;
}

Bytes SeaDocument::save() const {
  const Work& work = desk_.work();
  return encode(Saved{shared_part_of(work), desk_.preferences(), work.sample_entries,
                      keeps_entries() ? *work.entries : std::vector<Entry>()});
}

bool SeaDocument::restore(std::string_view state) {
  auto saved = decode<Saved>(state);
  if (!saved) return false;
  Position& position = saved->shared.position;
  desk_.set_preferences(saved->preferences);
  desk_.amend([&](Work& work) {
    work = {saved->shared.mode,         std::move(position.puzzle),       std::move(position.marks),
            saved->shared.from_contest, share(std::move(saved->entries)), saved->sample_entries};
  });
  return true;
}

Bytes SeaDocument::link() const {
  return encode(shared_part_of(desk_.work()));
}

bool SeaDocument::follow(std::string_view state) {
  auto shared = decode<Shared>(state);
  if (!shared) return false;
  Position& position = shared->position;
  const bool blank = position.marks == Marks(position.marks.rows(), position.marks.columns());
  desk_.change([&](Work& work) {
    work.replace_puzzle(std::move(position.puzzle));
    // A player who comes back by the contest's link finds their marks where they left them.
    if (!blank) work.marks = std::move(position.marks);
    work.from_contest = shared->from_contest;
    work.mode = shared->mode == Mode::Set ? Mode::Set : Mode::Play;
  });
  return true;
}

void SeaDocument::share_contest_link() const {
  const Puzzle& puzzle = desk_.puzzle();
  const Shared bare{{puzzle, Marks(puzzle.sea.rows(), puzzle.sea.columns())}, Mode::Play, true};
  desk_.host().share(write_link({std::string(id()), encode(bare)}));
}

void SeaDocument::download_puzzle() const {
  desk_.host().download("puzzle.txt", write_puzzle(desk_.puzzle()));
}

}  // namespace sightline::web::seas
