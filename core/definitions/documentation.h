#pragma once

#include <string>
#include <vector>

#include "core/definitions/definitions.h"

namespace isax {

/// The prose of one instruction, with its family's text filled in.
struct InstructionDoc {
    std::string summary;
    std::string category;  ///< Its title.
    std::string description;
    std::string operation;
    std::string tailPredication;  ///< Why it is not tail-predicable.
    std::string family;
    std::vector<std::string> errata;
    std::vector<std::string> seeAlso;  ///< Instruction ids and topics.
};

/// The sections that hold only prose, which no form uses.
bool isProseSection(std::string_view section);

/// One for each of the architecture's instructions. Throws DefinitionError.
std::vector<InstructionDoc> documentInstructions(const Architecture& architecture);

}  // namespace isax
