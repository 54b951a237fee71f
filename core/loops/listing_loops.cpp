#include "core/loops/listing_loops.h"

#include <fmt/format.h>

#include "core/export/terminal_text.h"

namespace isax {

ListingLoops checkLoops(const Listing& listing, const std::stop_token& stop) {
    constexpr size_t kRowsAtOnce = 4096;
    ListingLoops found;
    std::string source;
    std::string symbol;
    for (size_t first = 0; first < listing.rowCount(); first += kRowsAtOnce) {
        if (stop.stop_requested()) return {};
        for (const ListingRow& row : listing.rows(first, kRowsAtOnce)) {
            if (row.bytes.empty()) symbol = printable(row.text);
            if (row.kind == ListingRow::Kind::Section)
                source += fmt::format(".section .text.{},\"ax\"", row.section);
            source += row.bytes.empty() ? "\n" : row.text + "\n";
            found.origins.push_back({symbol, row.context.address});
        }
    }
    const Program program(listing.isa(), source, {.stop = stop});
    if (!stop.stop_requested()) found.loops = checkLoops(program, stop);
    return found;
}

}  // namespace isax
