#include "web/model/layout/camera.hpp"

#include <gtest/gtest.h>

namespace sightline::web {
namespace {

Camera looking_at_a_large_board() {
  Camera camera;
  camera.frame({500, 500}, 1000, 1000);
  return camera;
}

TEST(Camera, ZoomKeepsWhatIsUnderThePointer) {
  Camera camera = looking_at_a_large_board();
  camera.zoom(40, {100.2F, 300.2F});
  EXPECT_FLOAT_EQ(camera.cell_size(), 20);
  EXPECT_EQ(camera.square_at({100.2F, 300.2F}), (Square{600, 200}));
}

TEST(Camera, TheBoardCannotBePannedOutOfSight) {
  Camera camera = looking_at_a_large_board();
  camera.zoom(40);
  camera.pan({1e6, -1e6});
  EXPECT_EQ(camera.square_at({1, 499}), (Square{999, 0}));
}

TEST(Camera, RevealsASquareAndFitsANewBoard) {
  Camera camera = looking_at_a_large_board();
  camera.zoom(40);
  camera.reveal({10, 990});
  EXPECT_LE(camera.square_at({0, 0}).row, 10);
  EXPECT_GE(camera.square_at({499, 0}).column, 990);
  camera.frame({500, 500}, 10, 10);
  EXPECT_FLOAT_EQ(camera.cell_size(), 50);
}

}  // namespace
}  // namespace sightline::web
