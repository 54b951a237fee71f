// One file of a user's own, over a tiny architecture. Any outcome but a DefinitionError is a fault.

#include <cstdint>

#include "core/definitions/documentation.h"
#include "core/definitions/expansion.h"

namespace {

constexpr const char* kToy = R"(architecture = "toy"
dialect = { title = "Toy", comments = ";", unit_bytes = 4 }
target = { one = {}, two = {} }
class.byte = { kind = "integer" }
format.plain = { title = "PLAIN", bits = 32, fields = { OP = "31:24", VALUE = "7:0" } }
signature.unary = { syntax = "{name} {value:byte}" }
load = { signature = "unary", encodings = [{ on = "one..two", plain = 0x12 }] }
)";

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::vector<isax::DefinitionFile> files{{"toy.toml", kToy},
                                                  {"own.toml", std::string(data, data + size), true}};
    try {
        for (const isax::Architecture& architecture : isax::parseDefinitions(files)) {
            isax::expand(architecture);
            isax::documentInstructions(architecture);
        }
    } catch (const isax::DefinitionError& error) {
        if (error.origin().file >= files.size()) __builtin_trap();
    }
    return 0;
}
