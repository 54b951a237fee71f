#include <algorithm>
#include <cstdlib>

#include "core/export/code_writer.h"
#include "core/program/program.h"
#include "tests/support/shipped.h"

/// The first byte chooses the target. The rest must come back from its plain text.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    if (size == 0) return 0;
    const isax::Catalog& catalog = isax::test::shippedCatalog();
    const isax::Isa& isa = catalog.isa(catalog.targets()[data[0] % catalog.targets().size()]);
    const std::span<const uint8_t> bytes(data + 1, size - 1);

    std::string text;
    isax::CodeWriter(isa, {.plain = true}, [&](std::string_view more) {
        text += more;
    }).write(bytes, bytes.size());
    const isax::Program program(isa, text);
    const bool refused =
        std::ranges::contains(program.remarks(), isax::Remark::Severity::Error, &isax::Remark::severity);
    if (refused || !std::ranges::equal(program.code(), bytes)) std::abort();
    return 0;
}
