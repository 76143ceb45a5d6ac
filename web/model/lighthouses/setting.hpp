#pragma once

#include <optional>

#include "web/model/job_slot.hpp"
#include "web/model/lighthouses/jobs.hpp"
#include "web/model/lighthouses/scene.hpp"

namespace sightline::web::seas {

/// Set and Publish: editing or generating a puzzle, while a worker counts its solutions.
class Setting : public Activity {
 public:
  explicit Setting(Desk& desk) : desk_(&desk), analyser_(desk.host()), generator_(desk.host()) {}

  void refresh(bool shown) override;
  Scene scene() const override;
  std::string summary() const override;
  Card card() const;

  /// A contest's puzzle can only be replaced, since editing it would run the solver.
  bool editable() const { return !desk_->work().from_contest; }
  /// Takes away a lighthouse that has this number already.
  void toggle_lighthouse(Square square, int number);
  void remove_lighthouse(Square square);
  void resize(int rows, int columns);
  void set_ships(std::optional<int> ships);
  void clear();

  /// Of the present size and fleet. Asked for the same puzzle again, it takes the next seed.
  void generate();
  bool generating() const { return generator_.running(); }
  void cancel_generating();

  bool is_unique() const { return analysis_.status == lighthouses::Status::Unique; }

 private:
  void edit(const std::function<void(Puzzle&)>& change);
  void analyse();
  void adopt(lighthouses::Generated generated);
  Card card_of_several() const;
  std::vector<Square> ships_only_in(std::size_t solution) const;

  Desk* desk_;
  JobSlot analyser_;
  std::optional<Puzzle> analysed_;
  Analysis analysis_;
  std::string failure_;

  JobSlot generator_;
  Bytes last_request_;
  std::optional<Puzzle> last_generated_;
};

}  // namespace sightline::web::seas
