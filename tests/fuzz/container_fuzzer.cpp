#include <cstdlib>

#include "core/binary/binary_file.h"
#include "core/binary/listing.h"
#include "tests/support/shipped.h"

/// Whatever loads must list, and each row's address must lead back to it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    constexpr size_t kRows = 64;
    const isax::Catalog& catalog = isax::test::shippedCatalog();
    const auto file = isax::BinaryFile::open(catalog, isax::SharedBytes{{data, size}});
    if (!file || file->isBare()) return 0;
    for (size_t entry = 0; entry < file->entries().size(); ++entry) {
        const auto object = file->load(entry);
        if (!object) continue;
        const isax::Listing listing(catalog.isa(*file->entries()[entry].target), *object);
        size_t index = 0;
        for (const isax::ListingRow& row : listing.rows(0, kRows)) {
            if (!row.bytes.empty() && listing.rowAt({row.section, row.context.address}) != index)
                std::abort();
            ++index;
        }
    }
    return 0;
}
