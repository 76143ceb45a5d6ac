#pragma once

#include <functional>
#include <memory>

#include "web/model/document.hpp"
#include "web/model/history.hpp"
#include "web/model/nursery/activity.hpp"
#include "web/model/nursery/solving.hpp"

namespace sightline::web::nursery {

enum class Mode : std::uint8_t { Draw, Play, Watch, Race };

/// The nursery tab's work: a setup with its history, and at most one activity on it.
class NurseryDocument : public Document {
 public:
  explicit NurseryDocument(Host& host);

  std::string_view id() const override { return "nursery"; }
  std::string summary() const override;
  std::uint64_t revision() const override { return revision_; }
  Likeness recognise(const File& file) const override;
  void open(std::span<const File> files, OpenReport& report) override;
  Bytes save() const override;
  bool restore(std::string_view state) override;
  Bytes link() const override;
  bool follow(std::string_view state) override;
  bool can_undo() const override { return history_.can_undo(); }
  bool can_redo() const override { return history_.can_redo(); }
  void undo() override;
  void redo() override;

  const Setup& setup() const { return setup_; }
  const Scene& scene() const;
  Finding finding() const;
  std::string input_file() const;
  /// True when the board is finished, or a search has said FAIL.
  bool has_output() const;
  std::string output_file() const;

  Mode mode() const { return mode_; }
  void set_mode(Mode mode);
  bool shows_safe_cells() const { return shows_safe_cells_; }
  void show_safe_cells(bool show);

  /// One step of undo. A search's lizards go first: they answered another question.
  void edit(const std::function<void(Setup&)>& change);
  void replace(Setup setup);
  /// A press on the board: a tree when drawing and a lizard when playing, or `swapped`, the other.
  void press(Square square, bool swapped);
  /// Goes on planting or clearing, in the same step of undo.
  void drag(std::span<const Square> squares);

  void solve(Solving::Aim aim = Solving::Aim::Solve);
  void maximise();
  void race();
  bool busy() const { return activity_ && activity_->busy(); }
  void stop();
  /// The current activity, if it is a `Kind`.
  template <typename Kind>
  Kind* doing() const {
    return dynamic_cast<Kind*>(activity_.get());
  }

 private:
  Activity::Context context();
  void begin(std::unique_ptr<Activity> activity);
  void record();
  /// After any change to the setup or the mode.
  void start_over();
  void solve_and_adopt(Solving::Aim aim, bool as_own_step);
  bool open_case(const File& file, OpenReport& report);
  Finding finding_of_board() const;

  Host* host_;
  Setup setup_;
  Mode mode_ = Mode::Draw;
  bool shows_safe_cells_ = false;
  History<Setup> history_;
  std::uint64_t revision_ = 0;
  std::optional<Cell> brush_;
  std::unique_ptr<Activity> activity_;
  std::uint64_t scene_revision_ = 1;
  mutable Scene scene_;
};

}  // namespace sightline::web::nursery
