#include "web/model/game/game.hpp"

#include <fmt/format.h>

#include "web/model/storage/link.hpp"

namespace sightline::web::game {
namespace {

using enum Difficulty;

constexpr std::string_view kIdStart = "game ";

struct Grade {
  int side;
  Difficulty difficulty;
};

/// The side and difficulty of the daily puzzle, from Monday to Sunday.
constexpr std::array<Grade, 7> kWeek{
    {{6, Easy}, {7, Easy}, {7, Medium}, {8, Medium}, {9, Medium}, {7, Hard}, {8, Hard}}};

/// The side and difficulty of each level, from level 1.
constexpr std::array<Grade, kLevels> kLadder{{{5, Easy},
                                              {5, Easy},
                                              {6, Easy},
                                              {8, Easy},
                                              {6, Medium},
                                              {7, Medium},
                                              {9, Medium},
                                              {7, Hard},
                                              {8, Hard},
                                              {10, Hard}}};

}  // namespace

Deal Deal::daily(Day day) {
  const Grade grade = kWeek.at(weekday_of(day));
  return {Kind::Daily, day, grade.side, grade.difficulty};
}

Deal Deal::level(std::uint32_t number) {
  const Grade grade = kLadder.at(number - 1);
  return {Kind::Level, number, grade.side, grade.difficulty};
}

std::optional<Deal> Deal::next_level() const {
  if (kind != Kind::Level || number == kLevels) return std::nullopt;
  return level(number + 1);
}

std::uint64_t Deal::seed() const {
  return (static_cast<std::uint64_t>(kind) << 32) + number;
}

std::string Deal::grade() const {
  if (is_tutorial()) return "Learn the rules";
  return fmt::format("{0} {1} × {1}", kDifficultyNames.at(static_cast<std::size_t>(difficulty)),
                     side);
}

std::string Deal::title() const {
  if (kind == Kind::Random) return grade();
  return kind == Kind::Daily ? "Daily, " + as_date(number) : fmt::format("Level {}", number);
}

std::string Game::id() const {
  return std::string(kIdStart) + fingerprint(encode(deal) + puzzle);
}

bool is_game_id(std::string_view id) {
  return id.starts_with(kIdStart);
}

std::string as_clock(std::uint64_t milliseconds) {
  const std::uint64_t seconds = milliseconds / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace sightline::web::game
