#include "core/input/dump.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <utility>

#include "core/binary/ranking.h"
#include "core/codec/scanner.h"
#include "core/input/dump_shape.h"
#include "core/input/statements.h"

namespace isax {
namespace {

constexpr size_t kNone = std::string_view::npos;
/// The most bytes that the `*` lines of a dump may bring it to.
constexpr uint64_t kMaxRepeatedBytes = 64 << 20;
class DumpReader {
public:
    DumpReader(const Dialect& dialect, const DumpShape& shape) : dialect_(dialect), shape_(shape) {}

    void readLine(uint32_t number, std::string_view written) {
        number_ = number;
        written_ = written;
        foldInto(line_, written);
        if (const size_t escape = line_.find('\033'); escape != kNone) {
            return refuse({static_cast<uint32_t>(escape), static_cast<uint32_t>(escape + 1)},
                          "this line holds a terminal's colour codes: save the output without colour");
        }
        if (shape_.array) return readArrayLine();
        if (trimmed(line_).empty() || isHeading(line_)) return;
        const std::optional<AddressColumn> column = addressColumnOf(line_);
        if (column && (column->colon || shape_.bareAddresses)) return readAddressed(*column);
        if (shape_.bareAddresses || !dump_.runs.empty()) {
            if (trimmed(line_) == "*") repeating_ = true;
            if (trimmed(line_) == "*" || trimmed(line_) == "...") return;
        }
        readUnaddressed();
    }

    /// The order that the text shows, if it does.
    [[nodiscard]] std::optional<ByteOrder> shownOrder() const { return shown_; }
    [[nodiscard]] ByteOrder likelyOrder() const { return shown_.value_or(likely_); }

    [[nodiscard]] Dump inOrder(ByteOrder order) const {
        Dump dump = dump_;
        dump.order = order;
        dump.orderMatters = !numbers_.empty();
        if (order == ByteOrder::Words) {
            for (const auto& [offset, size] : numbers_)
                std::ranges::reverse(std::span(dump.bytes).subspan(offset, size));
        }
        dump.bytes.resize(dump.bytes.size() - (padded_ ? 1 : 0));
        if (padded_) --dump.groups.back().size;
        return dump;
    }

private:
    void refuse(TextSpan span, std::string message) {
        dump_.problems.push_back({number_, {span, std::move(message)}});
        parted_ = true;
    }

    void refuseWord(size_t at, std::string_view advice) {
        const size_t end = std::min(line_.find_first_of(" ,]", at + 1), line_.size());
        const TextSpan span{static_cast<uint32_t>(at), static_cast<uint32_t>(end)};
        refuse(span, fmt::format("'{:.40}' {}", span.in(written_), advice));
    }

    [[nodiscard]] uint64_t nextAddress() const {
        return dump_.runs.empty() ? 0
                                  : dump_.runs.back().address + dump_.bytes.size() - dump_.runs.back().offset;
    }

    void startLine(std::optional<uint64_t> address) {
        if (parted_ || (address && *address != nextAddress()))
            dump_.runs.push_back({dump_.bytes.size(), address.value_or(0)});
        parted_ = padded_ = false;
        lineStart_ = dump_.bytes.size();
    }

    /// Keeps the digits in the order written. Each `numberSize` bytes of them may turn out to be a number.
    void add(TextSpan span, std::string_view digits, size_t numberSize) {
        const size_t offset = dump_.bytes.size();
        for (size_t at = 0, step = 2 - digits.size() % 2; at < digits.size(); at += step, step = 2)
            dump_.bytes.push_back(static_cast<uint8_t>(hexValue(digits.substr(at, step))));
        const size_t size = dump_.bytes.size() - offset;
        dump_.groups.push_back({number_, span, offset, static_cast<uint32_t>(size)});
        for (size_t at = 0; numberSize > 1 && at + numberSize <= size; at += numberSize)
            numbers_.emplace_back(offset + at, numberSize);
    }

    /// An instruction of two halfwords is written with the first one first.
    void addInstructions(std::span<const HexGroup> groups) {
        for (const HexGroup& group : groups) {
            const size_t size = group.digits.size() / 2;
            add(group.span, group.digits,
                size == 8 && group.prefixed ? 8 : std::min<size_t>(size, dialect_.unitBytes));
        }
    }

    void repeatUpTo(uint64_t address) {
        const size_t period = dump_.bytes.size() - lineStart_;
        const uint64_t gap = address - nextAddress();
        if (period == 0 || gap % period != 0 || gap > kMaxRepeatedBytes ||
            dump_.bytes.size() > kMaxRepeatedBytes) {
            return refuse({}, fmt::format("the '*' above must stand for whole lines, and at most {} MiB",
                                          kMaxRepeatedBytes >> 20));
        }
        size_t number =
            std::ranges::lower_bound(numbers_, std::pair(lineStart_, size_t{0})) - numbers_.begin();
        for (uint64_t index = 0; index < gap; ++index) dump_.bytes.push_back(dump_.bytes[lineStart_ + index]);
        for (; number < numbers_.size() && numbers_[number].first < lineStart_ + gap; ++number)
            numbers_.emplace_back(numbers_[number].first + period, size_t{numbers_[number].second});
    }

    /// Whether the text at `rest` stands apart, after bytes that could be one instruction's: a mistyped group
    /// must not pass for a mnemonic.
    [[nodiscard]] bool isOneInstruction(std::span<const HexGroup> groups, size_t rest) const {
        const size_t width = groups[0].digits.size();
        const bool halfwords = dialect_.unitBytes == 2;
        const size_t end = groups.back().span.end;
        return (rest > end + 1 || written_[end] == '\t') && (halfwords || width != 4) &&
               groups.size() * width / 2 <= (halfwords ? 4 : kMaxInstructionBytes) && !isDigit(line_[rest]) &&
               line_[rest] != '|' && line_.compare(rest, 2, "..") != 0;
    }

    void readAddressed(const AddressColumn& column) {
        if (std::exchange(repeating_, false)) repeatUpTo(column.address);
        const size_t start = skipSpaces(line_, column.end);
        if (start == line_.size()) {
            // A dump of words ends with its length, which shows a last word that was filled up.
            padded_ = !column.colon && !dump_.bytes.empty() && column.address + 1 == nextAddress();
            return;
        }
        std::vector<HexGroup> groups = groupsFrom(line_, start);
        if (groups.empty()) {
            const std::string_view rest = std::string_view(line_).substr(start);
            if (!rest.starts_with("r_")) refuseWord(start, "is not hex: this line has no column of bytes");
            return;
        }
        bool instructions = false;
        if (const std::optional<Gutter> gutter = gutterOf(line_, groups)) {
            groups.resize(gutter->groups);
            likely_ = ByteOrder::Memory;
            if (gutter->order) shown_ = gutter->order;
        } else if (groups[0].prefixed || trimmed(line_.c_str() + groups.back().span.end).empty()) {
            if (groups[0].prefixed) shown_ = ByteOrder::Words;
            const size_t rest = skipSpaces(line_, groups.back().span.end);
            if (rest < dumpCommentStart(line_)) return refuseWord(rest, kNotAGroup);
        } else {
            groups.resize(byteColumnLength(written_, groups));
            const size_t rest = skipSpaces(line_, groups.back().span.end);
            if (!column.colon || !isOneInstruction(groups, rest))
                return refuseWord(rest, "is neither hex, an instruction, nor the line's bytes as characters");
            instructions = line_[rest] != '.' || line_.compare(rest, 5, ".inst") == 0;
            shown_ = ByteOrder::Words;
        }
        startLine(column.address);
        if (instructions) return addInstructions(groups);
        for (const HexGroup& group : groups) add(group.span, group.digits, group.digits.size() / 2);
    }

    /// Collects the groups up to `end`, and returns where the first word that is none starts.
    size_t collect(size_t at, size_t end, std::vector<HexGroup>& groups) {
        const std::string_view line = std::string_view(line_).substr(0, end);
        while ((at = std::min(line.find_first_not_of(" ,[]{}\"", at), end)) < end) {
            const std::optional<HexGroup> group = hexGroupAt(line, at);
            if (!group) break;
            const size_t width = group->digits.size();
            const bool string = !group->prefixed && width % 2 == 0 && (strings_ || width >= kStringDigits);
            if (!string && width != 2 && width != 4 && width != 8 &&
                !(group->prefixed && (width == 1 || width == 16)))
                break;
            strings_ |= string;
            groups.push_back(*group);
            at = group->span.end;
        }
        return at;
    }

    void readUnaddressed() {
        const size_t comment = dumpCommentStart(line_);
        const std::string_view code = trimmed(std::string_view(line_).substr(0, comment));
        std::vector<HexGroup> groups;
        const size_t stop = collect(0, comment, groups);
        if (stop == comment && !groups.empty()) {
            if (strings_) likely_ = ByteOrder::Memory;
            startLine({});
            return addInstructions(groups);
        }
        if ((!code.empty() || shape_.onlyChecks) &&
            (readEncoding(comment) || (!code.empty() && readWords(comment))))
            return;
        const bool labelOrDirective = code.ends_with(':') || code.starts_with(".text") ||
                                      code.starts_with(".section") || code.starts_with(".globl") ||
                                      code.starts_with(".type") || code.starts_with(".size");
        if (stop != comment && !labelOrDirective && !shape_.onlyChecks) refuseWord(stop, kNotAGroup);
    }

    /// `text ; encoding: [0x00,0x00,0x81,0xbf]`
    bool readEncoding(size_t comment) {
        const size_t open = line_.find('[', line_.find("encoding:", comment));
        if (open == kNone) return false;
        const size_t close = std::min(line_.find(']', open), line_.size());
        std::vector<HexGroup> groups;
        if (const size_t stop = collect(open, close, groups); stop != close) {
            refuseWord(stop, "is not a byte: a fixup leaves it open, so assemble the text instead");
        } else {
            startLine({});
            addInstructions(groups);
        }
        return true;
    }

    /// `text // 000000000014: BF810000`, with or without the address.
    bool readWords(size_t comment) {
        size_t at = std::min(line_.find_first_not_of("/;#@", comment), line_.size());
        std::optional<uint64_t> address;
        if (const std::optional<AddressColumn> column = addressColumnOf(line_, at); column && column->colon) {
            address = column->address;
            at = column->end;
        }
        const std::vector<HexGroup> groups = groupsFrom(line_, at);
        const auto isWord = [&](const HexGroup& group) { return address || group.digits.size() == 8; };
        if (groups.empty() || !std::ranges::all_of(groups, isWord)) return false;
        shown_ = ByteOrder::Words;
        startLine(address);
        addInstructions(groups);
        return true;
    }

    void readArrayLine() {
        for (size_t at = 0; at < line_.size();) {
            const std::string_view rest = std::string_view(line_).substr(at);
            const auto word = static_cast<size_t>(std::ranges::find_if_not(rest, isWordChar) - rest.begin());
            if (inComment_ || rest.starts_with("/*")) {
                const size_t close = rest.find("*/", inComment_ ? 0 : 2);
                inComment_ = close == kNone;
                at += inComment_ ? rest.size() : close + 2;
                continue;
            }
            if (rest.starts_with("//") || (rest[0] == '#' && depth_ == 0)) return;
            if (rest[0] == '{') {
                ++depth_;
            } else if (depth_ == 0) {
                if (rest[0] == ';') elementSize_ = 0;
                noteType(rest.substr(0, word));
            } else if (rest[0] == '}') {
                --depth_;
            } else if (rest[0] != ' ' && rest[0] != ',' && !readElement(at, rest.substr(0, word))) {
                depth_ -= std::min<size_t>(depth_, std::ranges::count(rest, '}'));
                return;
            }
            at += std::max<size_t>(word, 1);
        }
    }

    void noteType(std::string_view word) {
        static constexpr std::array<std::pair<std::string_view, size_t>, 16> kTypes{{{"char", 1},
                                                                                     {"uint8_t", 1},
                                                                                     {"u8", 1},
                                                                                     {"byte", 1},
                                                                                     {"short", 2},
                                                                                     {"uint16_t", 2},
                                                                                     {"u16", 2},
                                                                                     {"int", 4},
                                                                                     {"unsigned", 4},
                                                                                     {"uint32_t", 4},
                                                                                     {"u32", 4},
                                                                                     {"uint", 4},
                                                                                     {"dword", 4},
                                                                                     {"int32_t", 4},
                                                                                     {"uint64_t", 8},
                                                                                     {"u64", 8}}};
        const auto* type = std::ranges::find(kTypes, word, &decltype(kTypes)::value_type::first);
        if (type != kTypes.end() && (word != "int" || elementSize_ == 0)) elementSize_ = type->second;
        if (word == "long") elementSize_ = 0;
    }

    bool readElement(size_t at, std::string_view word) {
        const std::string_view number = word.substr(0, word.find_last_not_of("ul") + 1);
        const bool hex = number.starts_with("0x");
        const std::string_view digits = number.substr(hex ? 2 : 0);
        const size_t size = elementSize_ != 0 ? elementSize_ : hex ? digits.size() / 2 : 0;
        uint64_t value = 0;
        const int base = hex ? 16 : digits.starts_with('0') ? 8 : 10;
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value, base);
        if (error != std::errc{} || end != digits.end()) {
            refuseWord(at, "is not a number");
        } else if (!std::has_single_bit(size) || size > 8) {
            refuseWord(at, "has no known size: declare the array as uint8_t, uint16_t or uint32_t");
        } else if (size < 8 && value >> (8 * size) != 0) {
            refuseWord(at, fmt::format("does not fit the array's {}-byte elements", size));
        } else {
            shown_ = ByteOrder::Words;
            startLine({});
            add({static_cast<uint32_t>(at), static_cast<uint32_t>(at + word.size())},
                fmt::format("{:0{}x}", value, 2 * size), size);
            return true;
        }
        return false;
    }

    static constexpr std::string_view kNotAGroup =
        "is not a byte, halfword or dword: write 2, 4 or 8 hex digits";

    const Dialect& dialect_;
    DumpShape shape_;
    Dump dump_;
    std::vector<std::pair<size_t, size_t>> numbers_;  ///< Offset and size.
    std::optional<ByteOrder> shown_;
    ByteOrder likely_ = ByteOrder::Words;

    uint32_t number_ = 0;
    std::string_view written_;
    std::string line_;
    size_t lineStart_ = 0;  ///< Of the last line that had bytes.
    bool parted_ = true;
    bool repeating_ = false;
    bool padded_ = false;
    bool strings_ = shape_.byteStrings;

    size_t depth_ = 0;
    size_t elementSize_ = 0;
    bool inComment_ = false;
};

}  // namespace

std::string_view describe(ByteOrder order) {
    return order == ByteOrder::Words ? "little-endian words" : "bytes in memory order";
}

Dump readDump(const Isa& isa, std::string_view text, std::optional<ByteOrder> forced) {
    DumpReader reader(isa.dialect(), shapeOf(text));
    for (LineReader lines(text); lines.next();) reader.readLine(lines.number(), lines.line());
    Dump dump = reader.inOrder(forced.value_or(reader.likelyOrder()));
    if (forced || reader.shownOrder() || !dump.orderMatters) return dump;

    const Dump other = reader.inOrder(dump.order == ByteOrder::Words ? ByteOrder::Memory : ByteOrder::Words);
    const double otherShare = validShare(isa, other.bytes);
    dump.ambiguous = other.bytes != dump.bytes && otherShare > 0 && otherShare >= validShare(isa, dump.bytes);
    return dump;
}

}  // namespace isax
