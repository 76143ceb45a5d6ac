#include "core/base/encoding.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/code_pages.hpp"
#include "core/base/safe_text.hpp"
#include "core/base/unicode.hpp"

namespace sightline {
namespace {

using namespace std::string_view_literals;
using Form = Encoding::Form;
using TextPair = std::pair<std::string_view, std::string_view>;

constexpr std::string_view kUtf8Mark = "\xEF\xBB\xBF";

/// Browsers too read Latin-1 as Windows-1252, which only adds to it.
constexpr std::array<TextPair, 8> kAliases = {{{"latin1", "cp1252"},
                                               {"iso88591", "cp1252"},
                                               {"latin2", "iso88592"},
                                               {"latin9", "iso885915"},
                                               {"macroman", "macintosh"},
                                               {"ascii", "utf8"},
                                               {"utf8sig", "utf8"},
                                               {"utf16", "utf16le"}}};

/// What people open by mistake, by its first bytes.
constexpr std::array<TextPair, 6> kSignatures = {{{"PK\3\4", "a workbook, document or ZIP archive"},
                                                  {"\xD0\xCF\x11\xE0", "a workbook or document"},
                                                  {"%PDF-", "a PDF"},
                                                  {"{\\rtf", "rich text"},
                                                  {"\x89PNG", "a picture"},
                                                  {"\xFF\xD8\xFF", "a picture"}}};

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char letter : name) {
    if (letter == '-' || letter == '_' || letter == ' ') continue;
    plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  if (plain.starts_with("windows")) return "cp" + plain.substr("windows"sv.size());
  for (const auto& [alias, meaning] : kAliases) {
    if (plain == alias) return std::string(meaning);
  }
  return plain;
}

/// UTF-16 or UTF-32.
struct WideForm {
  std::size_t width = 2;
  bool big_endian = false;
};

std::optional<WideForm> wide_form_of(std::string_view bytes, Form named) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideForm{4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideForm{4, true};
  if (bytes.starts_with("\xFF\xFE")) return WideForm{2, false};
  if (bytes.starts_with("\xFE\xFF")) return WideForm{2, true};

  // Our files are mostly digits, so without a mark every other byte of UTF-16 is zero.
  const std::size_t units = std::min<std::size_t>(bytes.size() / 2, 256);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t index = 0; index < 2 * units; ++index) {
    if (bytes[index] == '\0') ++zeros[index % 2];
  }
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more == 0) return std::nullopt;
  if (named == Form::Utf16Little || named == Form::Utf16Big) {
    return WideForm{2, named == Form::Utf16Big};
  }
  if (2 * more > units && 8 * fewer < units) return WideForm{2, zeros[0] > zeros[1]};
  return std::nullopt;
}

std::string from_wide(std::string_view bytes, WideForm form) {
  const std::size_t units = bytes.size() / form.width;
  const auto unit = [&](std::size_t index) {
    char32_t code = 0;
    for (std::size_t byte = 0; byte < form.width; ++byte) {
      const std::size_t offset = form.big_endian ? byte : form.width - 1 - byte;
      code = (code << 8) | static_cast<unsigned char>(bytes[(index * form.width) + offset]);
    }
    return code;
  };
  std::string text;
  text.reserve(units);
  for (std::size_t index = 0; index < units; ++index) {
    char32_t code = unit(index);
    if (code >> 10 == 0xD800 >> 10 && index + 1 < units && unit(index + 1) >> 10 == 0xDC00 >> 10) {
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(++index) & 0x3FF);
    }
    append_utf8(text, code);
  }
  return text;
}

/// Goes line by line, since a solution file is joined from files that many people saved: a line
/// that is well-formed UTF-8 stays as it is.
std::string from_code_page(std::string_view bytes, const CodePage& page) {
  std::string text;
  text.reserve(bytes.size() + (bytes.size() / 8));
  while (!bytes.empty()) {
    const auto end = std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; });
    const std::string_view line = bytes.substr(0, end - bytes.begin() + 1);
    bytes.remove_prefix(line.size());
    if (valid_utf8_prefix(line) == line.size()) {
      text += line;
      continue;
    }
    for (const char letter : line) {
      const auto byte = static_cast<unsigned char>(letter);
      append_utf8(text, byte < 0x80 ? byte : page.upper_half[byte - 0x80]);
    }
  }
  return text;
}

std::size_t line_at(std::string_view text, std::size_t position) {
  std::size_t line = 1;
  for (std::size_t index = 0; index < position; ++index) {
    if (text[index] == '\n' || (text[index] == '\r' && text[index + 1] != '\n')) ++line;
  }
  return line;
}

/// Empty for what may be text. A stray zero byte further on is left to spoil only its own line.
std::string_view kind_of_non_text(std::string_view bytes) {
  for (const auto& [signature, kind] : kSignatures) {
    if (bytes.starts_with(signature)) return kind;
  }
  const std::string_view start = bytes.substr(0, 1024);
  const std::size_t found = start.find_first_of("\0\r\n"sv);
  return found != std::string_view::npos && start[found] == '\0' ? "binary data" : "";
}

void make_utf8(std::string& text, Encoding encoding, std::vector<Diagnostic>& warnings) {
  const std::size_t valid = valid_utf8_prefix(text);
  if (valid == text.size()) return;
  if (encoding.form == Form::Guess) {
    warnings.push_back({line_at(text, valid),
                        "the text is not Unicode, and was read as Windows-1250; if letters look "
                        "wrong, save it as UTF-8 or name its encoding with --encoding"});
  } else if (encoding.form != Form::CodePage) {
    warnings.push_back({line_at(text, valid), "bytes that are not UTF-8 were read as U+FFFD"});
    text = to_valid_utf8(text);
    return;
  }
  text = from_code_page(text, kCodePages[encoding.code_page]);
}

}  // namespace

std::optional<Encoding> encoding_named(std::string_view name) {
  const std::string plain = plain_name(name);
  if (plain == "utf8") return Encoding{Form::Utf8};
  if (plain == "utf16le") return Encoding{Form::Utf16Little};
  if (plain == "utf16be") return Encoding{Form::Utf16Big};
  for (std::size_t page = 0; page < kCodePages.size(); ++page) {
    if (plain == plain_name(kCodePages[page].name)) {
      return Encoding{Form::CodePage, static_cast<std::uint8_t>(page)};
    }
  }
  return std::nullopt;
}

std::string encoding_names() {
  std::string names = "utf-8, utf-16le, utf-16be, iso-8859-1";
  for (const CodePage& page : kCodePages) names.append(", ").append(page.name);
  return names;
}

Parsed<std::string> decode_text(std::string bytes, Encoding encoding, const Limits& limits) {
  Parsed<std::string> result;
  if (bytes.size() > limits.file_bytes) {
    result.error.message =
        "the file is over the limit of " + std::to_string(limits.file_bytes / kMegabyte) + " MB";
    return result;
  }
  if (const auto form = wide_form_of(bytes, encoding.form)) bytes = from_wide(bytes, *form);
  if (const std::string_view kind = kind_of_non_text(bytes); !kind.empty()) {
    result.error = {1, "this is " + std::string(kind) + "; expected plain text or CSV"};
    return result;
  }
  if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
  // DOS tools end a file with Ctrl-Z, and C programs sometimes write a string's closing zero.
  while (bytes.ends_with('\x1A') || bytes.ends_with('\0')) bytes.pop_back();
  make_utf8(bytes, encoding, result.warnings);
  result.value = std::move(bytes);
  return result;
}

}  // namespace sightline
