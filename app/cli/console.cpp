#include "app/cli/console.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/export/terminal_text.h"
#include "core/platform/platform.h"

namespace isax::cli {
namespace {

bool wantsColour(FILE* stream) {
    const char* refused = std::getenv("NO_COLOR");
    return platform::isTerminal(stream) && (refused == nullptr || *refused == '\0');
}

}  // namespace

Console::Console(std::string inputName, bool json)
    : inputName_(std::move(inputName)),
      json_(json),
      colour_(!json && wantsColour(stdout)),
      colourErrors_(wantsColour(stderr)) {}

void Console::print(std::string_view text) {
    constexpr size_t kMuch = 1 << 15;
    if (text.size() < kMuch) {
        out_.append(text);
        return written();
    }
    flush();
    write(text);
}

void Console::printLine(std::string_view text) {
    out_.append(text) += '\n';
    written();
}

void Console::printJson(const nlohmann::ordered_json& object) {
    printLine(object.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
}

void Console::report(const Place& place, TextSpan span, std::string_view severity, std::string_view message) {
    flush();
    constexpr size_t kMargin = 100;
    const size_t begin = std::min<size_t>(place.statement.begin + span.begin, place.line.size());
    const size_t shownFrom = begin - std::min(begin, kMargin);
    const std::string_view shown = place.line.substr(shownFrom, 2 * kMargin);
    const size_t length = charactersIn(shown.substr(begin - shownFrom, span.end - span.begin));
    const std::string label =
        colourErrors_ ? fmt::format("\033[1;31m{}:\033[0m", severity) : fmt::format("{}:", severity);
    const std::string text = fmt::format(
        "{}:{}:{}: {} {}\n{}\n{:>{}}{:~>{}}\n", inputName_, place.lineNumber,
        charactersIn(place.line.substr(0, begin)) + 1, label, printable(message), printable(shown), '^',
        charactersIn(shown.substr(0, begin - shownFrom)) + 1, "", std::max<size_t>(length, 1) - 1);
    std::fputs(text.c_str(), stderr);
}

void Console::refuse(const Place& place, const Target& target, const Diagnostic& diagnostic) {
    refusedAny_ = true;
    report(place, diagnostic.span, "error", diagnostic.full());
    if (!json_) return;
    nlohmann::ordered_json object{
        {"line", place.lineNumber},
        {"target", target.name},
        {"column", charactersIn(place.line.substr(0, place.statement.begin + diagnostic.span.begin)) + 1},
        {"error", diagnostic.full()}};
    if (diagnostic.fix) object["fix"] = diagnostic.fix->statement;
    if (!diagnostic.worksOn.empty()) object["works_on"] = diagnostic.worksOn;
    printJson(object);
}

void Console::warn(const Place& place, std::string_view severity, std::string_view message) {
    report(place, {}, severity, message);
}

void Console::fail(std::string_view message) {
    flush();
    refusedAny_ = true;
    std::fputs(fmt::format("isax: error: {}\n", message).c_str(), stderr);
}

void Console::note(std::string_view message) {
    flush();
    std::fputs(fmt::format("isax: note: {}\n", message).c_str(), stderr);
}

void Console::write(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0) {
        throw std::runtime_error(fmt::format("cannot write the output: {}", std::strerror(errno)));
    }
}

void Console::flush() {
    if (!out_.empty()) write(out_);
    out_.clear();
}

int Console::finish() {
    flush();
    return refusedAny_ ? 1 : 0;
}

}  // namespace isax::cli
