#include "core/binary/listing.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/codec/scanner.h"
#include "core/export/listing_text.h"

namespace isax {
namespace {

constexpr size_t kRowsPerBookmark = 256;
constexpr size_t kBookmarksPerReport = 64;

}  // namespace

/// Everything that it takes to go on from a row.
struct Listing::Bookmark {
    uint32_t section = 0;
    uint32_t region = 0;
    uint32_t symbol = 0;  ///< The next one to give a heading.
    bool headed = false;
    Block block;
    uint64_t offset = 0;  ///< In the section.
};

/// Stands on one row.
class Listing::Cursor {
public:
    Cursor(const Listing& listing, const Bookmark& at, size_t row) : listing_(listing), at_(at), row_(row) {
        read();
    }

    [[nodiscard]] bool atEnd() const { return at_.section >= listing_.object().sections.size(); }
    [[nodiscard]] size_t row() const { return row_; }
    [[nodiscard]] const Bookmark& bookmark() const { return at_; }
    [[nodiscard]] CodePlace end() const { return {at_.section, address() + bytes_.size()}; }

    void advance() {
        ++row_;
        at_.headed = true;
        at_.offset += bytes_.size();
        if (kind_ == ListingRow::Kind::Symbol) ++at_.symbol;
        if (kind_ == ListingRow::Kind::Instruction) at_.block = decoded_.next.block;
        read();
    }

    /// Valid until the cursor moves.
    std::string_view text() {
        if (kind_ == ListingRow::Kind::Section) return section().name;
        if (kind_ == ListingRow::Kind::Symbol) return section().symbols[at_.symbol].name;
        if (kind_ == ListingRow::Kind::Instruction && decoded_.status != Status::Invalid)
            return decoded_.text.view();
        directive_.clear();
        if (kind_ == ListingRow::Kind::Data) {
            appendDataDirective(directive_, bytes_);
        } else {
            appendDirective(directive_, listing_.isa().dialect(), decoded_.bits, bytes_);
        }
        return directive_;
    }

    ListingRow describe() {
        ListingRow row{kind_, at_.section, {address(), at_.block}, bytes_, std::string(text())};
        if (kind_ != ListingRow::Kind::Instruction) return row;
        row.status = decoded_.status;
        row.reason = decoded_.reason;
        if (const auto target = branchTargetOf(listing_.isa(), decoded_, address())) {
            Destination destination = listing_.object().destinationOf({at_.section, address()}, *target);
            row.branchTarget = destination.place;
            row.branchLabel = std::move(destination.label);
        }
        return row;
    }

private:
    [[nodiscard]] const CodeSection& section() const { return listing_.object().sections[at_.section]; }
    [[nodiscard]] uint64_t address() const { return section().address + at_.offset; }

    void read() {
        bytes_ = {};
        while (!atEnd() && at_.offset >= section().bytes.size()) at_ = {at_.section + 1};
        if (atEnd()) return;
        const CodeSection& current = section();
        if (!at_.headed && !current.name.empty()) {
            kind_ = ListingRow::Kind::Section;
            return;
        }
        if (at_.symbol < current.symbols.size() && current.symbols[at_.symbol].address <= address()) {
            kind_ = ListingRow::Kind::Symbol;
            return;
        }
        for (; address() - current.regions[at_.region].address >= current.regions[at_.region].bytes.size();
             ++at_.region)
            at_.block = {};
        const CodeRegion& region = current.regions[at_.region];
        const std::span<const uint8_t> rest = region.bytes.subspan(address() - region.address);
        kind_ = region.data ? ListingRow::Kind::Data : ListingRow::Kind::Instruction;
        if (!region.data) decode(listing_.isa(), rest, {address(), at_.block}, decoded_);
        bytes_ = region.data ? dataRowOf(rest) : rest.first(decoded_.instruction.size);
    }

    const Listing& listing_;
    Bookmark at_;
    size_t row_;
    ListingRow::Kind kind_ = ListingRow::Kind::Section;
    std::span<const uint8_t> bytes_;
    Decoded decoded_;
    std::string directive_;
};

Listing::Listing(const Isa& isa, std::shared_ptr<const CodeObject> object)
    : isa_(isa), object_(std::move(object)), bookmarks_(1) {}

Listing::~Listing() = default;

Listing::Cursor Listing::cursorAt(size_t row) const {
    std::unique_lock lock(mutex_);
    const size_t index = std::min(row / kRowsPerBookmark, bookmarks_.size() - 1);
    const Bookmark bookmark = bookmarks_[index];
    lock.unlock();
    Cursor cursor(*this, bookmark, index * kRowsPerBookmark);
    while (cursor.row() < row && !cursor.atEnd()) cursor.advance();
    return cursor;
}

bool Listing::buildIndex(const std::stop_token& stop, const Progress& progress) {
    std::vector<uint64_t> starts{0};
    for (const CodeSection& section : object_->sections)
        starts.push_back(starts.back() + section.bytes.size());
    for (Cursor cursor = cursorAt(rowCount()); !complete();) {
        if (stop.stop_requested()) return false;
        for (size_t step = 0; step < kRowsPerBookmark && !cursor.atEnd(); ++step) cursor.advance();
        const Bookmark& at = cursor.bookmark();
        {
            const std::scoped_lock lock(mutex_);
            rowCount_ = cursor.row();
            complete_ = cursor.atEnd();
            if (!complete_) bookmarks_.push_back(at);
        }
        if (progress && !cursor.atEnd() && cursor.row() % (kRowsPerBookmark * kBookmarksPerReport) == 0)
            progress(static_cast<double>(starts[at.section] + at.offset) /
                     static_cast<double>(starts.back()));
    }
    if (progress) progress(1);
    return true;
}

bool Listing::complete() const {
    const std::scoped_lock lock(mutex_);
    return complete_;
}

size_t Listing::rowCount() const {
    const std::scoped_lock lock(mutex_);
    return rowCount_;
}

std::vector<ListingRow> Listing::rows(size_t first, size_t count) const {
    std::vector<ListingRow> found;
    for (Cursor cursor = cursorAt(first); found.size() < count && !cursor.atEnd(); cursor.advance())
        found.push_back(cursor.describe());
    return found;
}

std::optional<size_t> Listing::rowAt(CodePlace place) const {
    if (place.section >= object_->sections.size() || !object_->sections[place.section].holds(place.address))
        return {};
    std::unique_lock lock(mutex_);
    const std::pair wanted(place.section, place.address - object_->sections[place.section].address);
    const auto after = std::ranges::upper_bound(
        bookmarks_, wanted, {}, [](const Bookmark& each) { return std::pair(each.section, each.offset); });
    const auto index = static_cast<size_t>(after - bookmarks_.begin() - 1);
    lock.unlock();
    Cursor cursor = cursorAt(index * kRowsPerBookmark);
    while (cursor.end() <= place) cursor.advance();
    return cursor.row();
}

std::optional<CodePlace> Listing::placeOf(uint64_t address, uint32_t preferredSection) const {
    return object_->placeOf(address, preferredSection);
}

std::optional<size_t> Listing::find(std::string_view needle, size_t from, bool backward,
                                    const std::stop_token& stop, const Progress& progress) const {
    constexpr size_t kStretch = kRowsPerBookmark * kBookmarksPerReport;
    const std::string wanted = fold(needle);
    std::string folded;
    size_t seen = 0;
    // The first match in [begin, end), or the last if searching backward.
    const auto scan = [&](size_t begin, size_t end) {
        std::optional<size_t> match;
        for (Cursor cursor = cursorAt(begin); cursor.row() < end && !cursor.atEnd() && !stop.stop_requested();
             cursor.advance()) {
            foldInto(folded, cursor.text());
            if (folded.contains(wanted)) match = cursor.row();
            if (match && !backward) break;
            if (progress && ++seen % kStretch == 0)
                progress(static_cast<double>(seen) / static_cast<double>(std::max(seen, rowCount())));
        }
        return match;
    };
    const auto scanDown = [&](size_t begin, size_t end) {
        std::optional<size_t> match;
        for (; end > begin && !match && !stop.stop_requested(); end -= std::min(kStretch, end - begin))
            match = scan(end - std::min(kStretch, end - begin), end);
        return match;
    };

    std::optional<size_t> match;
    if (backward) {
        if (complete()) from = std::min(from, rowCount());
        const size_t counted = std::max(rowCount(), from + 1);
        match = scanDown(0, from + 1);
        if (!match) match = scan(counted, SIZE_MAX);
        if (!match) match = scanDown(from + 1, counted);
    } else {
        match = scan(from, SIZE_MAX);
        if (!match) match = scan(0, from);
    }
    return stop.stop_requested() ? std::nullopt : match;
}

}  // namespace isax
