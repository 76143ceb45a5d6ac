#include "core/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/text/conversion.hpp"
#include "core/text/safe_text.hpp"
#include "core/text/unicode.hpp"

namespace sightline {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// The byte order mark of an encoding other than UTF-8. It is one code unit long.
struct WideMark {
  std::string_view bytes;
  const char* encoding;
};

/// The byte order marks of UTF-32 and UTF-16. UTF-32LE comes first, because its mark starts with
/// that of UTF-16LE.
constexpr auto kWideMarks = std::to_array<WideMark>({{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                     {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                     {"\xFF\xFE", "UTF-16LE"},
                                                     {"\xFE\xFF", "UTF-16BE"}});

/// A kind of file that people open by mistake, and the bytes that it starts with.
struct FileSignature {
  std::string_view bytes;
  const char* kind;
};

constexpr auto kFileSignatures =
    std::to_array<FileSignature>({{"PK\3\4", "a workbook, document or ZIP archive"},
                                  {"\xD0\xCF\x11\xE0", "a workbook or document"},
                                  {"%PDF-", "a PDF"},
                                  {"{\\rtf", "rich text"},
                                  {"\x89PNG", "a picture"},
                                  {"\xFF\xD8\xFF", "a picture"}});

/// DOS tools end a file with Ctrl-Z, and C programs sometimes write a string's closing zero.
std::string_view without_end_marks(std::string_view text) {
  return text.substr(0, text.find_last_not_of("\x1A\0"sv) + 1);
}

/// The bytes of one code unit of the encoding: 1, or 2 for UTF-16, or 4 for UTF-32.
std::size_t unit_bytes_of(const std::string& encoding) {
  for (const std::size_t bytes : {1, 2}) {
    if (convert_to_utf8(std::string(bytes, '\0'), encoding) == "\0"sv) return bytes;
  }
  return 4;
}

/// Whether the first line that is not empty has a zero byte in its first kilobyte. A zero byte
/// further on does not make the file binary, and spoils only its own line.
bool starts_as_binary(std::string_view text) {
  const std::string_view start = text.substr(0, 1024);
  const std::size_t found = start.find_first_of("\0\r\n"sv, start.find_first_not_of("\r\n"));
  return found != std::string_view::npos && start[found] == '\0';
}

/// The line, counted from 1, of the first byte that is not UTF-8, if there is one.
std::optional<std::size_t> first_invalid_line(std::string_view text) {
  const std::size_t valid = valid_utf8_prefix(text);
  if (valid == text.size()) return std::nullopt;
  std::size_t line = 1;
  for (std::size_t index = 0; index < valid; ++index) {
    if (text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n')) ++line;
  }
  return line;
}

/// Converts `bytes` to UTF-8 in place, by their byte order mark or as the user asked. Returns the
/// name of their encoding, or an empty string if neither says.
std::string convert_if_declared(std::string& bytes, const Encoding& named) {
  if (bytes.starts_with(kUtf8Mark)) {
    bytes.erase(0, kUtf8Mark.size());
    return "UTF-8";
  }
  for (const auto& [mark, encoding] : kWideMarks) {
    if (!bytes.starts_with(mark)) continue;
    bytes.erase(0, mark.size());
    bytes = convert_to_utf8(std::move(bytes), encoding, mark.size());
    return encoding;
  }
  if (named.name.empty()) return "";
  // In UTF-16 and UTF-32, every digit, comma and line end has a zero byte. So a file in either
  // would pass for UTF-8, and a file with no zero byte, or one stray one, is in neither.
  const std::size_t unit_bytes = unit_bytes_of(named.name);
  if (unit_bytes > 1 && std::ranges::count(without_end_marks(bytes), '\0') <= 1) return "";
  if (unit_bytes > 1 || valid_utf8_prefix(bytes) < bytes.size()) {
    bytes = convert_to_utf8(std::move(bytes), named.name, unit_bytes);
  }
  return named.name;
}

Parsed<std::string> refused_text(std::size_t line, std::string cause) {
  return {.value = {}, .error = {line, std::move(cause)}, .warnings = {}};
}

}  // namespace

std::optional<Encoding> encoding_named(std::string_view name) {
  Encoding encoding{std::string(name)};
  // To iconv, an empty name means the encoding of the locale.
  if (name.empty() || !can_convert_from(encoding.name)) return std::nullopt;
  return encoding;
}

std::string encoding_names() {
  return "utf-8, utf-16le, utf-16be, windows-1250, windows-1252, iso-8859-2, or another name that "
         "iconv knows";
}

Parsed<std::string> decode_text(std::string bytes, const Encoding& encoding, const Limits& limits) {
  if (bytes.size() > limits.file_bytes) {
    const std::string megabytes = std::to_string(limits.file_bytes / kMegabyte);
    return refused_text(0, "the file is over the limit of " + megabytes + " MB");
  }
  for (const auto& [signature, kind] : kFileSignatures) {
    if (!bytes.starts_with(signature)) continue;
    return refused_text(1, "this is " + std::string(kind) + "; expected plain text or CSV");
  }

  const std::string declared = convert_if_declared(bytes, encoding);
  if (starts_as_binary(bytes)) {
    return refused_text(
        1, std::string("this is binary data, or UTF-16 with no byte order mark; expected plain "
                       "text or CSV: save it as UTF-8") +
               (encoding.has_option ? ", or add --encoding utf-16le" : ""));
  }
  bytes.resize(without_end_marks(bytes).size());

  Parsed<std::string> result;
  if (const auto line = first_invalid_line(bytes)) {
    if (declared.empty()) {
      result.warnings.push_back(
          {*line, std::string("the text is not Unicode, and was read as Windows-1250; if letters "
                              "look wrong, save it as UTF-8") +
                      (encoding.has_option ? " or name its --encoding" : "")});
      bytes = convert_to_utf8(std::move(bytes), "WINDOWS-1250");
    } else {
      result.warnings.push_back(
          {*line, "bytes that are not " + printable(declared) + " were read as U+FFFD"});
    }
    bytes = to_valid_utf8(bytes);
  }
  result.value = std::move(bytes);
  return result;
}

}  // namespace sightline
