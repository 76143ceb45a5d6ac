#include "core/lizards/marking/answer_names.hpp"

#include "core/text/text_reader.hpp"

namespace sightline::lizards {

std::vector<std::string> answer_names(std::string_view input_name) {
  constexpr std::string_view kInput = "input";
  const std::string name(input_name);
  std::vector<std::string> names;
  if (const std::size_t at = lower_case(name).find(kInput); at != std::string::npos) {
    names.push_back(std::string(name).replace(at, kInput.size(), "output"));
  }
  names.push_back(name);
  names.push_back(name + ".txt");
  return names;
}

}  // namespace sightline::lizards
