#include "core/text/encoding.hpp"

#include <gmock/gmock.h>

#include <array>

namespace sightline {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

Encoding named(std::string_view name) {
  const auto encoding = encoding_named(name);
  EXPECT_TRUE(encoding) << name;
  return encoding.value_or(Encoding{});
}

TEST(Encoding, MovesUtf8WithoutCopying) {
  std::string bytes = std::string(100, '0') + "ő";
  const void* const address = bytes.data();
  const std::string text = decode_text(std::move(bytes)).value.value_or("");
  EXPECT_EQ(text.data(), address);
}

TEST(Encoding, DropsMarksAtBothEnds) {
  EXPECT_EQ(decode_text("\uFEFFOK\n\x1A").value, "OK\n");
}

TEST(Encoding, GoesByTheMarkWhateverIsNamed) {
  for (const bool big_endian : {false, true}) {
    for (const Encoding& encoding : {Encoding{}, named("koi8-r"), named("utf-16le")}) {
      const auto decoded = decode_text(utf16(u"\uFEFFŐz 🦎\n0 0 1", big_endian), encoding);
      EXPECT_EQ(decoded.value, "Őz 🦎\n0 0 1");
      EXPECT_TRUE(decoded.warnings.empty());
    }
  }
  EXPECT_EQ(decode_text("\uFEFFő\xF5", named("koi8-r")).value, "ő\uFFFD");
}

TEST(Encoding, ReadsUtf8WhateverIsNamed) {
  EXPECT_EQ(decode_text("Győző\n\0"s, named("koi8-r")).value, "Győző\n");
  EXPECT_EQ(decode_text("Győző\n\0"s, named("utf-16le")).value, "Győző\n");
}

TEST(Encoding, ReadsUtf16WithoutAMarkOnlyWhenItIsNamed) {
  for (const bool big_endian : {false, true}) {
    for (const auto* text : {u"DFS\n4", u"\r\nDFS\n4"}) {
      const std::string bytes = utf16(text, big_endian);
      const auto refused = decode_text(bytes);
      EXPECT_EQ(refused.error.line, 1U);
      EXPECT_THAT(refused.error.message, HasSubstr("UTF-16 with no byte order mark"));
      EXPECT_THAT(refused.error.message, HasSubstr("--encoding"));
      const Encoding encoding = named(big_endian ? "utf-16be" : "utf-16le");
      EXPECT_THAT(decode_text(bytes, encoding).value.value_or(""), testing::EndsWith("DFS\n4"));
    }
  }
}

TEST(Encoding, NamingOneFilesEncodingSpoilsNoOtherFile) {
  EXPECT_EQ(decode_text("Gy\xF5z\xF5\n", named("utf-16le")).value, "Győző\n");
  for (const char* name : {"windows-1250", "utf-16le"}) {
    EXPECT_EQ(decode_text("Győző\n\0\n"s, named(name)).value, "Győző\n\0\n"s);
    EXPECT_EQ(decode_text("FAIL\n\0\n"s, named(name)).value, "FAIL\n\0\n"s);
  }
}

TEST(Encoding, ReadsNamedUtf16InAnyScript) {
  std::string bytes = "1\0,\0"s;
  std::string text = "1,";
  for (int letter = 0; letter < 40; ++letter) {
    bytes += "\x2F\x04";
    text += "Я";
  }
  EXPECT_EQ(decode_text(bytes, named("utf-16le")).value, text);
}

TEST(Encoding, NamedUtf16KeepsItsStepPastABadUnit) {
  const std::u16string broken = {u'a', 0xD83E, u'b', u'\n'};
  EXPECT_EQ(decode_text(utf16(broken, false) + "\x1A", named("utf-16le")).value, "a\uFFFDb\n");
}

TEST(Encoding, FallsBackOnWindows1250AndSaysWhere) {
  const auto decoded = decode_text("2\r\nGy\xF5z\xF5\r\n");
  EXPECT_EQ(decoded.value, "2\r\nGyőző\r\n");
  ASSERT_EQ(decoded.warnings.size(), 1U);
  EXPECT_EQ(decoded.warnings[0].line, 2U);
  EXPECT_THAT(decoded.warnings[0].message, HasSubstr("Windows-1250"));
}

TEST(Encoding, TakesANamedEncodingWithoutWarning) {
  const auto decoded = decode_text("\xC8\xE2\xE0\xED", named("CP1251"));
  EXPECT_EQ(decoded.value, "Иван");
  EXPECT_TRUE(decoded.warnings.empty());
  EXPECT_EQ(decode_text("\xF5", named("latin1")).value, "õ");
  EXPECT_EQ(decode_text("\x93\xFA\x96\x7B", named("shift_jis")).value, "日本");
  EXPECT_FALSE(encoding_named("klingon"));
  EXPECT_FALSE(encoding_named(""));
}

TEST(Encoding, ConvertsALongFileToItsLastLetter) {
  std::string alephs;
  for (int count = 0; count < 100'000; ++count) alephs += "\u05D0";
  EXPECT_TRUE(decode_text(std::string(100'000, '\xE0'), named("windows-1255")).value == alephs);
}

TEST(Encoding, KnowsEachCodePageByName) {
  const std::initializer_list<std::array<const char*, 2>> readings = {
      {"windows-1250", "Ĺő"}, {"windows-1251", "Ех"}, {"windows-1252", "Åõ"},
      {"windows-1253", "Ευ"}, {"windows-1254", "Åõ"}, {"windows-1257", "Åõ"},
      {"iso-8859-2", "Ĺő"},   {"iso-8859-15", "Åõ"},  {"cp850", "┼§"},
      {"cp852", "┼§"},        {"koi8-r", "еУ"},       {"macintosh", "≈ı"},
      {"iso-8859-1", "Åõ"}};
  for (const auto& [name, text] : readings) {
    EXPECT_EQ(decode_text("\xC5\xF5", named(name)).value, text) << name;
  }
}

TEST(Encoding, ReadsUtf32) {
  EXPECT_EQ(decode_text("\xFF\xFE\0\0\x51\1\0\0\x8E\xF9\1\0"s).value, "ő🦎");
  EXPECT_EQ(decode_text("\0\0\xFE\xFF\0\0\1\x51\0\x11\0\0"s).value, "ő\uFFFD");
}

TEST(Encoding, ReplacesWhatMeansNothingAndSaysWhere) {
  // Halves of surrogate pairs, and then half a code unit.
  const std::u16string broken = {0xFEFF, u'a', u'\n', 0xD83E, u'b', 0xDD8E, u'c', 0xD83E};
  const auto decoded = decode_text(utf16(broken, false) + "x");
  EXPECT_EQ(decoded.value, "a\n\uFFFDb\uFFFDc\uFFFD");
  ASSERT_EQ(decoded.warnings.size(), 1U);
  EXPECT_EQ(decoded.warnings[0].line, 2U);
  EXPECT_THAT(decoded.warnings[0].message, HasSubstr("not UTF-16LE"));
  EXPECT_EQ(decode_text("a\xF5z", named("utf-8")).value, "a\uFFFDz");
  // Windows-1250 has no 0x81. Windows itself makes a control code of it.
  EXPECT_THAT(decode_text("a\x81z").value.value_or(""), testing::AnyOf("a\uFFFDz", "a\xC2\x81z"));
}

TEST(Encoding, RefusesWhatIsNotText) {
  EXPECT_THAT(decode_text("PK\3\4...").error.message, HasSubstr("workbook"));
  EXPECT_THAT(decode_text("\x89PNG\r\n", named("latin1")).error.message, HasSubstr("picture"));
  EXPECT_THAT(decode_text("\177ELF\2\1\1\0\0\0\0\0"s).error.message, HasSubstr("binary"));
}

TEST(Encoding, RefusesAFileOverTheLimit) {
  const auto decoded = decode_text(std::string(kMegabyte + 1, '0'), {}, {.file_bytes = kMegabyte});
  EXPECT_THAT(decoded.error.message, HasSubstr("1 MB"));
}

}  // namespace
}  // namespace sightline
