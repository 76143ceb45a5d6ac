#pragma once

// Dates, as the user's own calendar has them.

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "web/model/host.hpp"

namespace sightline::web {

/// A date, as the number of days since 1 January 1970.
using Day = std::uint32_t;

/// 31 December 9999. Stored bytes that name a later date are damaged.
inline constexpr Day kLastDay = 2'932'896;

/// Today's date in the user's time zone.
Day today(Host& host);

std::chrono::year_month_day date_of(Day day);
/// The day of the week, from 0 for Monday to 6 for Sunday.
unsigned weekday_of(Day day);
Day first_of_month(Day day);

/// "March 2027".
std::string as_month(Day day);
/// "1 March 2027".
std::string as_date(Day day);
/// "2027-03-01", as a browser's date field takes and gives it.
std::string as_iso_date(Day day);
/// Nothing if `text` is no date from 1970 to 9999.
std::optional<Day> read_iso_date(std::string_view text);

}  // namespace sightline::web
