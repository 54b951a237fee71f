#include <cstdlib>

#include "core/input/dump.h"
#include "tests/support/shipped.h"

/// The first byte chooses the target. Every group must lie in the bytes, and blanking must move nothing.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    if (size == 0) return 0;
    const isax::Catalog& catalog = isax::test::shippedCatalog();
    const isax::Isa& isa = catalog.isa(catalog.targets()[data[0] % catalog.targets().size()]);
    const std::string_view text(reinterpret_cast<const char*>(data + 1), size - 1);

    const isax::Dump dump = isax::readDump(isa, text);
    for (const isax::DumpGroup& group : dump.groups) {
        if (group.offset + group.size > dump.bytes.size()) std::abort();
    }
    size_t inRuns = 0;
    for (size_t run = 0; run < dump.runs.size(); ++run) inRuns += dump.bytesOf(run).size();
    if (inRuns != dump.bytes.size()) std::abort();

    const auto source = isax::assemblyOfListing(isa.dialect(), text);
    if (source && source->size() != text.size()) std::abort();
    return 0;
}
