#include "tests/support/shipped.h"

#include <sstream>
#include <stdexcept>

#include "core/input/hex.h"
#include "core/input/statements.h"

namespace isax::test {

const Catalog& shippedCatalog() {
    static const Catalog kCatalog = [] {
        auto opened = Catalog::open(Catalog::besideProgram());
        if (!opened) throw std::runtime_error(opened.error());
        return std::move(*opened);
    }();
    return kCatalog;
}

const Isa& shipped(std::string_view target) {
    const Target* found = shippedCatalog().findTarget(target);
    if (found == nullptr) throw std::runtime_error("no target " + std::string(target));
    return shippedCatalog().isa(*found);
}

std::vector<uint8_t> bytesOf(std::string_view hex) {
    std::vector<uint8_t> bytes;
    std::istringstream words{std::string(hex)};
    for (unsigned byte = 0; words >> std::hex >> byte && byte <= UINT8_MAX;)
        bytes.push_back(static_cast<uint8_t>(byte));
    if (hexBytes(bytes) != hex) throw std::runtime_error("not bytes in hex: " + std::string(hex));
    return bytes;
}

std::string encodeLine(std::string_view target, std::string_view line) {
    const Isa& isa = shipped(target);
    std::vector<uint8_t> bytes;
    Context context;
    for (StatementReader reader(isa.dialect(), line); reader.next();) {
        const auto assembled = assemble(isa, reader.statement(), context);
        if (!assembled) return "error: " + assembled.error().diagnostic.message;
        const Code code = toCode(isa.dialect(), assembled->bits, assembled->instruction.size);
        bytes.insert(bytes.end(), code.bytes().begin(), code.bytes().end());
        context = assembled->next;
    }
    return hexBytes(bytes);
}

std::string decodeHex(std::string_view target, std::string_view hex) {
    const std::vector<uint8_t> bytes = bytesOf(hex);
    std::string text;
    Decoded decoded;
    for (Context context; context.address < bytes.size(); context = decoded.next) {
        decode(shipped(target), std::span(bytes).subspan(context.address), context, decoded);
        text.append(context.address == 0 ? "" : " ; ").append(decoded.text.view());
        if (decoded.status != Status::Valid)
            text += fmt::format(" [{}: {}]", nameOf(decoded.status), decoded.reason);
    }
    return text;
}

Trace traceOf(std::string_view target, std::string_view statement) {
    const auto assembled = assemble(shipped(target), statement);
    if (!assembled) throw std::runtime_error(assembled.error().diagnostic.message);
    return trace(shipped(target), *assembled);
}

}  // namespace isax::test
