#include "web/model/nursery/nursery_document.hpp"

#include <fmt/format.h>

#include "web/model/nursery/gallery.hpp"
#include "web/model/nursery/judging.hpp"
#include "web/model/nursery/maximising.hpp"
#include "web/model/nursery/racing.hpp"
#include "web/model/nursery/watching.hpp"
#include "web/model/wording.hpp"

namespace sightline::web::nursery {
namespace {

/// More lines than this would hide the board, and slow it.
constexpr std::size_t kMostClashesDrawn = 1000;

}  // namespace

NurseryDocument::NurseryDocument(Host& host) : host_(&host), setup_(gallery().front().setup()) {}

const Scene& NurseryDocument::scene() const {
  if (scene_.revision == scene_revision_) return scene_;
  scene_ = {};
  scene_.revision = scene_revision_;
  scene_.board = setup_.board;
  if (activity_) activity_->stage(scene_);
  scene_.lizard_count = count_of(scene_.board, Cell::Lizard);
  if (scene_.lizard_count > 1)
    scene_.clashes = lizards::find_clashes(scene_.board, kMostClashesDrawn);
  if (shows_safe_cells_ && (mode_ == Mode::Play || mode_ == Mode::Watch)) {
    scene_.safe = lizards::safe_cells(scene_.board);
  }
  return scene_;
}

Finding NurseryDocument::finding() const {
  return activity_ ? activity_->finding() : finding_of_board();
}

Finding NurseryDocument::finding_of_board() const {
  const Scene& shown = scene();
  const std::string wanted = tally(setup_.lizards, "lizard");
  if (!shown.clashes.empty()) {
    const lizards::Clash& clash = shown.clashes.front();
    return {Tone::Bad, "", "Not safe",
            fmt::format("The lizards on {} and {} can eat each other{}.", to_string(clash.first),
                        to_string(clash.second),
                        shown.clashes.size() > 1 ? ", and so can others" : "")};
  }
  if (shown.lizard_count == setup_.lizards) {
    return {Tone::Good, "OK", "Solved",
            fmt::format("{} placed, and none can eat another.", wanted)};
  }
  if (shown.lizard_count == 0) {
    return {Tone::Neutral, "", "Place " + wanted,
            "None may see another along a row, column or diagonal. Trees block the view."};
  }
  return {Tone::Neutral, "", fmt::format("{} of {}", grouped(shown.lizard_count), wanted),
          shown.lizard_count > setup_.lizards ? "All are safe, which is more than was asked for."
                                              : "All are safe so far."};
}

std::string NurseryDocument::summary() const {
  const Judging* judging = doing<Judging>();
  const bool several = judging != nullptr && !busy() && judging->entries().size() > 1;
  return finding().summary() + (several ? judging->listing() : "");
}

void NurseryDocument::set_mode(Mode mode) {
  mode_ = mode;
  start_over();
}

void NurseryDocument::show_safe_cells(bool show) {
  shows_safe_cells_ = show;
  ++revision_;
  ++scene_revision_;
}

void NurseryDocument::record() {
  history_.record(setup_, setup_.board.cells().size() + setup_.uncropped.cells().size());
}

void NurseryDocument::start_over() {
  ++revision_;
  activity_.reset();
  begin(mode_ == Mode::Watch ? std::make_unique<Watching>(context()) : nullptr);
}

void NurseryDocument::undo() {
  if (history_.undo(setup_)) start_over();
}

void NurseryDocument::redo() {
  if (history_.redo(setup_)) start_over();
}

void NurseryDocument::edit(const std::function<void(Setup&)>& change) {
  Setup changed = setup_;
  if (changed.answered) changed.remove_lizards();
  change(changed);
  replace(std::move(changed));
}

void NurseryDocument::replace(Setup setup) {
  if (setup != setup_) record();
  setup_ = std::move(setup);
  start_over();
}

void NurseryDocument::press(Square square, bool swapped) {
  brush_.reset();
  if (mode_ != Mode::Draw && mode_ != Mode::Play) return;
  // Another board is on show, and a press should not change one that cannot be seen.
  if (doing<Judging>() != nullptr) return;
  if (doing<Maximising>() != nullptr) return start_over();
  const Cell cell = setup_.board[square];
  if ((mode_ == Mode::Draw) != swapped) {
    brush_ = cell == Cell::Tree ? Cell::Empty : Cell::Tree;
    edit([&](Setup& setup) { setup.board[square] = *brush_; });
  } else if (cell != Cell::Tree) {
    record();
    setup_.board[square] = cell == Cell::Lizard ? Cell::Empty : Cell::Lizard;
    setup_.answered = false;
    start_over();
  }
}

void NurseryDocument::drag(std::span<const Square> squares) {
  if (!brush_ || squares.empty()) return;
  for (const Square square : squares) {
    if (!setup_.board.contains(square)) continue;  // An undo in mid-stroke may have shrunk it.
    Cell& cell = setup_.board[square];
    if (cell == Cell::Tree || brush_ == Cell::Tree) cell = *brush_;
  }
  start_over();
}

Activity::Context NurseryDocument::context() {
  return {host_, &setup_, [this] { ++scene_revision_; }};
}

void NurseryDocument::begin(std::unique_ptr<Activity> activity) {
  activity_ = std::move(activity);
  ++scene_revision_;
}

void NurseryDocument::solve(Solving::Aim aim) {
  solve_and_adopt(aim, true);
}

void NurseryDocument::solve_and_adopt(Solving::Aim aim, bool as_own_step) {
  const auto adopt = [this, aim, as_own_step](Nursery board) {
    if (as_own_step && board != setup_.board) record();
    setup_.board = std::move(board);
    setup_.answered = aim == Solving::Aim::Solve;
    ++revision_;
  };
  activity_.reset();
  begin(std::make_unique<Solving>(context(), aim, adopt));
}

void NurseryDocument::maximise() {
  begin(std::make_unique<Maximising>(context()));
}

void NurseryDocument::race() {
  begin(std::make_unique<Racing>(context()));
}

void NurseryDocument::stop() {
  if (busy()) activity_->stop();
}

}  // namespace sightline::web::nursery
