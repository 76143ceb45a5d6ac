#pragma once

// Numbers as the page writes them.

#include <cstdint>
#include <string>
#include <string_view>

namespace sightline::web {

/// The number with commas between its thousands: "1,234,567".
std::string grouped(std::uint64_t number);
/// Puts commas between the thousands of a string of decimal digits, of any length.
std::string grouped_digits(std::string digits);
/// A number and its noun, singular or plural: "1 lizard", "2 lizards".
std::string tally(std::uint64_t number, std::string_view noun, std::string_view plural = {});
/// The number in a few characters, for where room is short: "1,234", "56.7 k", "8.9 M".
std::string abridged(std::uint64_t number);
std::string as_memory(std::uint64_t bytes);
std::string as_duration(double seconds);
/// The clause with a capital letter and a full stop.
std::string as_sentence(std::string_view clause);

}  // namespace sightline::web
