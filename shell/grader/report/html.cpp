#include "shell/grader/report/html.hpp"

#include <fmt/format.h>

#include "core/text/safe_text.hpp"

namespace sightline::grader {
namespace {

constexpr std::string_view kStyle = R"(
:root{color-scheme:light dark;--ink:#22281f;--soft:#5d6557;--paper:#fbfaf5;--card:#fff;
--rule:#dedccf;--good:#2f6f43;--bad:#b3261e;--open:#8a5a00}
@media(prefers-color-scheme:dark){:root{--ink:#e9ebe3;--soft:#a6ad9e;--paper:#181b17;--card:#21251f;
--rule:#3a4036;--good:#7fc794;--bad:#ff8f85;--open:#e6b85c}}
body{font:16px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--paper);max-width:62rem;
margin:auto;padding:1.5rem 1rem 3rem;overflow-wrap:break-word}
h1{margin:0}h2{margin:2rem 0 .5rem}h3{margin:0;font-size:1.05rem}p{margin:.4rem 0}
a{color:inherit}.soft{color:var(--soft)}.score{font-size:1.6rem;font-weight:600}
.card{background:var(--card);border:1px solid var(--rule);border-radius:.6rem;padding:1rem;
margin:.8rem 0;break-inside:avoid}
.held{border-left:.3rem solid var(--open)}pre.source{max-height:24rem;overflow-y:auto}
code{overflow-wrap:anywhere}li{overflow-wrap:anywhere}
.wide,pre{overflow-x:auto}pre{font-size:.85rem;background:var(--paper);padding:.6rem;margin:.4rem 0}
table{border-collapse:collapse;width:100%}th{color:var(--soft);font-weight:500}
th,td{text-align:left;vertical-align:top;padding:.3rem .8rem .3rem 0;white-space:nowrap;
border-bottom:1px solid var(--rule)}
.number{text-align:right;font-variant-numeric:tabular-nums}
.words{white-space:normal;width:100%;min-width:16rem;overflow-wrap:anywhere}
.good{color:var(--good)}.bad{color:var(--bad)}.open{color:var(--open)}
.bar{display:inline-block;width:6rem;height:.6rem;border-radius:.3rem;background:var(--rule);
overflow:hidden}.bar i{display:block;height:100%;background:var(--good)}
.board{max-width:100%;display:block;margin:.5rem 0}
.board .ground{fill:url(#ground)}.board .lines{display:none}
.board text{font-size:36px;text-anchor:middle;fill:var(--soft)}
.fault{stroke:#c5221f;stroke-width:7;fill:#fde3e0}summary{cursor:pointer;color:var(--soft)}
)";

}  // namespace

std::string html_page(const std::string& title, const std::string& body) {
  return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{0}</title><style>{1}</style></head>
<body><main><h1>{0}</h1>
{2}
</main></body></html>
)",
                     escaped_html(printable(title)), kStyle, body);
}

bool is_our_page(std::string_view start) {
  // The start of the style sheet, which is the same in the pages of every version of the grader.
  constexpr std::string_view kSign =
      "</title><style>\n:root{color-scheme:light dark;--ink:#22281f;";
  return start.find(kSign) != std::string_view::npos;
}

std::string html_preformatted(std::string_view text) {
  return text.empty() ? "" : "<pre>" + escaped_html(text) + "</pre>";
}

std::string html_bar(double share) {
  return fmt::format(R"(<span class="bar"><i style="width:{:.0f}%"></i></span>)", share * 100);
}

}  // namespace sightline::grader
