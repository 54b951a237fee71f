#include "core/analysis/advice.h"
#include "core/codec/trace.h"
#include "core/program/program.h"
#include "tests/support/shipped.h"

// The first byte chooses the target, and the rest is the source.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace isax;
    const Catalog& catalog = test::shippedCatalog();
    if (size == 0) return 0;
    const Isa& isa = catalog.isa(catalog.targets()[data[0] % catalog.targets().size()]);
    const Program program(isa, {reinterpret_cast<const char*>(data) + 1, size - 1});

    for (const Placed& statement : program.statements()) {
        if (statement.kind != Placed::Kind::Instruction || statement.refused) continue;
        const Program::Scope scope(program, statement);
        const std::string_view text = program.textOf(statement);
        const Trace traced = trace(isa, scope.assemble(text).value(), scope.context(), scope.expand(text));
        if (!std::ranges::equal(traced.bytes, program.bytesOf(statement))) std::abort();
    }
    for (const Remark& remark : program.remarks().first(std::min<size_t>(program.remarks().size(), 2))) {
        if (!remark.ofInstruction) continue;
        const Program::Scope scope(program, remark.where);
        advise(catalog, isa, scope.expand(program.textOf(remark.where)), scope.context(), remark.refusal);
    }
    return 0;
}
