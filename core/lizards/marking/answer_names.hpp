#pragma once

// Which file answers which input, by their names. The grader and the page both go by this.

#include <string>
#include <string_view>
#include <vector>

namespace sightline::lizards {

/// The names that the answer to an input file may have, in any letter case, the best first. For
/// "input7.txt" they are "output7.txt" and "input7.txt". For "case7": "case7" and "case7.txt".
std::vector<std::string> answer_names(std::string_view input_name);

}  // namespace sightline::lizards
