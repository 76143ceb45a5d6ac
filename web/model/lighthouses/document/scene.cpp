#include "web/model/lighthouses/document/scene.hpp"

#include "web/model/wording.hpp"

namespace sightline::web::lighthouses_page {

Scene::Scene(const Sea& sea) : board(sea.rows(), sea.columns()) {
  for (std::size_t index = 0; index < sea.cells().size(); ++index) {
    board.cells()[index].cell = sea.cells()[index];
  }
}

void Scene::show_sightings(const Sea& sea, bool final) {
  for (const auto& [square, wanted, seen] : sightings(sea)) {
    if (seen == wanted) {
      board[square].light = Light::Met;
    } else if (seen > wanted || final) {
      board[square].light = Light::Wrong;
      board[square].fault = true;
    }
  }
}

void Scene::show_trial(const Sea& sea, Square square, int number) {
  board[square] = {.cell = Cell::lighthouse(number), .framed = true};
  for (const Square beside : squares_around(sea, square)) board[beside].shaded = true;
}

void Scene::show_contacts(const Sea& sea) {
  contacts = lighthouses::contacts(sea);
  for (const auto& [ship, other] : contacts) {
    board[ship].fault = true;
    board[other].fault |= sea[other].is_ship();
  }
}

void Scene::show_sketch(const game::Sketch& sketch) {
  for (const Square cell : sketch.pieces) board[cell].ghost = Ghost::Ship;
  for (const Square cell : sketch.crosses) board[cell].ghost = Ghost::WaterMark;
  for (const Square cell : sketch.framed) board[cell].framed = true;
  for (const Square cell : sketch.evidence) {
    board[cell].highlighted = true;
    board[cell].fault |= sketch.contradiction && board[cell].cell.is_lighthouse();
  }
  if (sketch.supposed) board[*sketch.supposed].letter = "?";
}

std::string task_of(const Puzzle& puzzle) {
  return (puzzle.ships ? "Place " + tally(*puzzle.ships, "ship") : "Place any number of ships") +
         (puzzle.lit ? ", all lit" : "");
}

}  // namespace sightline::web::lighthouses_page
