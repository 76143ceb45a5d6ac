#include "web/model/lizards/learn/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include "core/lizards/rules/format.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/text_reader.hpp"

namespace sightline::web::lizards_page {
namespace {

using lizards::Algorithm;
using lizards::Event;
using Exercise = Lesson::Exercise;

template <typename Kind>
bool is(const Event& event) {
  return std::holds_alternative<Kind>(event);
}

bool is_pruned(const Event& event) {
  const auto* end = std::get_if<lizards::DeadEnd>(&event);
  return end != nullptr && end->limit != lizards::DeadEnd::Limit::SegmentsLeft;
}

int worsening_of(const Event& event) {
  const auto* move = std::get_if<lizards::MoveTried>(&event);
  return move != nullptr ? move->worsening : 0;
}

constexpr std::array<std::pair<std::string_view, bool (*)(const Event&)>, 10> kMilestones{{
    {"placed", is<lizards::Placed>},
    {"dead-end", is<lizards::DeadEnd>},
    {"pruned", is_pruned},
    {"lifted", is<lizards::Lifted>},
    {"expanded", is<lizards::Expanded>},
    {"level", is<lizards::LevelBuilt>},
    {"better", [](const Event& event) { return worsening_of(event) < 0; }},
    {"worse", [](const Event& event) { return worsening_of(event) > 0; }},
    {"worse-taken",
     [](const Event& event) {
       return worsening_of(event) > 0 && std::get<lizards::MoveTried>(event).accepted;
     }},
    {"end", nullptr},
}};

constexpr std::array<std::pair<std::string_view, Algorithm>, 3> kAlgorithms{
    {{"bfs", Algorithm::Bfs}, {"dfs", Algorithm::Dfs}, {"sa", Algorithm::Annealing}}};

constexpr std::array<std::pair<std::string_view, Exercise>, 4> kExercises{
    {{"do", Exercise::Do},
     {"ask", Exercise::Choose},
     {"point", Exercise::Point},
     {"walk", Exercise::Walk}}};

template <typename Value, std::size_t kSize>
std::optional<Value> look_up(const std::array<std::pair<std::string_view, Value>, kSize>& table,
                             std::string_view word) {
  for (const auto& [name, value] : table) {
    if (name == word) return value;
  }
  return std::nullopt;
}

/// Removes and returns what comes before `separator`.
std::string_view take_until(char separator, std::string_view& text) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ', part.size() + 1)));
  return part;
}

Lesson::Sentence sentence_of(std::string_view text) {
  const std::string_view condition = text.starts_with('[') ? take_until(']', text).substr(1) : "";
  return {condition, text};
}

std::optional<Lesson::Command> search_of(std::string_view words) {
  const auto algorithm = look_up(kAlgorithms, take_until(' ', words));
  if (!algorithm) return std::nullopt;
  Lesson::Search search{*algorithm};
  while (!words.empty()) {
    std::string_view value = take_until(' ', words);
    const std::string_view name = take_until('=', value);
    const auto number = whole_number(value);
    if (name == "forward-checking") {
      search.pruning.forward_checking = true;
    } else if (name == "fewest-choices-first") {
      search.pruning.fewest_choices_first = true;
    } else if (name == "bound") {
      search.pruning.bound = true;
    } else if (name == "temperature" && number) {
      search.schedule.temperature = static_cast<std::uint32_t>(*number);
    } else if (name == "cooling" && number) {
      search.schedule.cooling = static_cast<std::uint32_t>(*number);
    } else {
      return std::nullopt;
    }
  }
  return search;
}

std::optional<Lesson::Command> command_of(std::string_view word, std::string_view rest) {
  if (word == "search") return search_of(rest);
  if (word == "mark") return Lesson::SaveFacts{rest};
  if (word == "overfill") return Lesson::Overfill{};
  if (word != "run") return std::nullopt;
  if (const auto milestone = look_up(kMilestones, rest)) return Lesson::Run{*milestone};
  if (const auto steps = whole_number(rest)) return Lesson::Run{nullptr, *steps};
  return std::nullopt;
}

/// Adds a line of a lesson's file, split into its first `word` and the `rest`, to `step`. Returns
/// false if a step cannot have that line.
bool add_to(Lesson::Step& step, std::string_view word, std::string_view rest) {
  const bool begun = step.exercise != Exercise::None;
  if (const auto command = command_of(word, rest)) {
    (begun ? step.after : step.before).push_back(*command);
  } else if (const auto exercise = look_up(kExercises, word); exercise && !begun) {
    step.exercise = *exercise;
    step.prompt = rest;
  } else if (word == "needs" && step.needs.empty()) {
    step.needs = rest;
  } else if (word == "say") {
    step.say.push_back(sentence_of(rest));
  } else if (word == "choice" && step.exercise == Exercise::Choose) {
    step.choices.push_back(sentence_of(rest));
  } else if (word == "then") {
    step.then.push_back(sentence_of(rest));
  } else if (word == "instead") {
    step.instead.push_back(sentence_of(rest));
  } else {
    return false;
  }
  return true;
}

Parsed<Lesson> refusal(std::size_t line, std::string message) {
  return {.value = std::nullopt, .error = {line, std::move(message)}, .warnings = {}};
}

}  // namespace

Parsed<Lesson> read_lesson(std::string_view text) {
  Lesson lesson;
  std::string_view count;
  std::string grid;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    std::string_view rest = line->text;
    const std::string_view word = take_until(' ', rest);
    if (word == "lesson") {
      lesson.title = rest;
    } else if (word == "about") {
      lesson.about = rest;
    } else if (word == "lizards") {
      count = rest;
    } else if (word == "row") {
      grid.append(rest).push_back('\n');
    } else if (word == "step") {
      lesson.steps.push_back({rest});
    } else if (lesson.steps.empty() || !add_to(lesson.steps.back(), word, rest)) {
      return refusal(line->number, excerpt(line->text) + " is no line that a lesson can have here");
    }
  }
  auto task = lizards::read_task(
      fmt::format("DFS\n{}\n{}\n{}", std::ranges::count(grid, '\n'), count, grid));
  if (!task.value) return refusal(0, "in its nursery, " + task.error.message);
  if (lesson.steps.empty()) return refusal(0, "expected a step");
  lesson.task = std::move(*task.value);
  return {.value = std::move(lesson), .error = {}, .warnings = {}};
}

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> kLessons = [] {
    const std::vector<std::pair<std::string_view, std::string_view>> files{
#include "lessons.inc"
    };
    std::vector<Lesson> all;
    for (const auto& [name, text] : files) {
      Parsed<Lesson> read = read_lesson(text);
      if (!read.value)
        throw std::logic_error(fmt::format("{}:{}: {}", name, read.error.line, read.error.message));
      all.push_back(std::move(*read.value));
      all.back().id = name.substr(name.find('-') + 1);
    }
    return all;
  }();
  return kLessons;
}

const Lesson* find_lesson(std::string_view id) {
  const std::span<const Lesson> all = lessons();
  const auto found = std::ranges::find(all, id, &Lesson::id);
  return found == all.end() ? nullptr : &*found;
}

}  // namespace sightline::web::lizards_page
