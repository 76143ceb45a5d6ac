#pragma once

#include <gmock/gmock.h>

#include "core/lizards/rules/format.hpp"
#include "tests/unit/model/fake_tab.hpp"
#include "web/model/lizards/draw/draw.hpp"
#include "web/model/lizards/judge/judge.hpp"
#include "web/model/lizards/play/play.hpp"

namespace sightline::web::lizards_page {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using Aim = DocumentSolver::Aim;

inline constexpr const char* kFourQueens = "DFS\n4\n4\n0000\n0000\n0000\n0000\n";
inline constexpr const char* kFourPlaced = "OK\n0100\n0001\n1000\n0010\n";
inline constexpr const char* kNoRoomForThree = "DFS\n3\n3\n000\n000\n000\n";

class NurseryTab : public testing::Test, public FakeBrowser, public FakeTab {
 protected:
  NurseryTab() : FakeTab(static_cast<FakeBrowser&>(*this)) {}

  Draw& draw() { return in<Draw>(0, DrawMode); }
  Play& play() { return in<Play>(0, PlayMode); }
  Judge& judge() { return *nursery().in<Judge>(); }
  std::vector<Square> all(Cell cell) const { return nursery().scene().setup.board.find_all(cell); }

  void play_on(const std::string& input, std::initializer_list<Square> cells) {
    workspace->open({{"input.txt", input}});
    for (const Square cell : cells) play().press(cell, false);
  }
  void resize(int side) {
    nursery().edit([side](lizards_page::Setup& setup) { setup.resize(side); });
  }

  /// Whether the two files of the Save menu are a task and a right placement for it.
  bool saves_a_right_placement() {
    const lizards::Task task = lizards::read_task(saved("input.txt").value()).value.value();
    const auto answer = lizards::read_answer(saved("output.txt").value_or(""), task.nursery.rows());
    return answer.value && answer.value->board &&
           verify_placement(task, *answer.value->board).verdict == lizards::Verdict::Right;
  }
};

}  // namespace sightline::web::lizards_page
