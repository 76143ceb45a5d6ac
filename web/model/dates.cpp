#include "web/model/dates.hpp"

#include <fmt/format.h>

#include <array>

#include "core/text/text_reader.hpp"

namespace sightline::web {

namespace chrono = std::chrono;

Day today(Host& host) {
  const chrono::minutes local((host.now() / 60'000) + host.minutes_ahead_of_utc());
  return static_cast<Day>(chrono::floor<chrono::days>(local).count());
}

chrono::year_month_day date_of(Day day) {
  return chrono::sys_days(chrono::days(day));
}

unsigned weekday_of(Day day) {
  return chrono::weekday(chrono::sys_days(date_of(day))).iso_encoding() - 1;
}

Day first_of_month(Day day) {
  return day + 1 - static_cast<unsigned>(date_of(day).day());
}

std::string as_month(Day day) {
  constexpr std::array kMonths{"January",   "February", "March",    "April",
                               "May",       "June",     "July",     "August",
                               "September", "October",  "November", "December"};
  const chrono::year_month_day date = date_of(day);
  return fmt::format("{} {}", kMonths.at(static_cast<unsigned>(date.month()) - 1),
                     static_cast<int>(date.year()));
}

std::string as_date(Day day) {
  return fmt::format("{} {}", static_cast<unsigned>(date_of(day).day()), as_month(day));
}

std::string as_iso_date(Day day) {
  const chrono::year_month_day date = date_of(day);
  return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<Day> read_iso_date(std::string_view text) {
  if (text.size() != std::string_view("2027-03-01").size()) return std::nullopt;
  const auto number = [text](std::size_t start, std::size_t digits) {
    return static_cast<int>(whole_number(text.substr(start, digits)).value_or(0));
  };
  const chrono::year_month_day date = chrono::year(number(0, 4)) / number(5, 2) / number(8, 2);
  if (!date.ok() || date.year() < chrono::year(1970)) return std::nullopt;
  return static_cast<Day>(chrono::sys_days(date).time_since_epoch().count());
}

}  // namespace sightline::web
