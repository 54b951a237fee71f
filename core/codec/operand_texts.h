#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "core/codec/printer.h"

namespace isax {

class Isa;

/// What an operand's kind prints for each value of its field, while its other parts are zero. A value that
/// the kind flags, or that needs a literal, has an empty text and is left to the kind each time.
class OperandTexts {
public:
    /// Null if the text depends on more than the operand's own few bits. Lasts as long as this does.
    const ShortText* of(const Isa& isa, const Layout& layout, const Operand& operand);

private:
    /// Operands that agree in these print alike: class, width, bound parts, default and implicit register.
    using Key = std::tuple<uint16_t, uint8_t, uint32_t, uint32_t, std::string>;

    std::map<Key, std::vector<ShortText>> tables_;
};

}  // namespace isax
