#include <core/catalog/catalog.h>
#include <core/codec/trace.h>
#include <core/input/hex.h>

int main() {  // NOLINT(bugprone-exception-escape)
    const isax::Catalog catalog = isax::Catalog::open(CATALOG).value();
    const isax::Isa& isa = catalog.isa(*catalog.findTarget("gfx900"));
    const isax::Assembled assembled = isax::assemble(isa, "v_add_f32 v1, 0.5, v2").value();
    fmt::print("{}\n", isax::hexBytes(isax::trace(isa, assembled).bytes));
}
