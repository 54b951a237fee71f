#pragma once

#include <memory>
#include <span>

#include "core/codec/operand_kind.h"

namespace isax {

/// The kinds that classes may name. Each folder's kinds.cpp lists its own.
std::span<const KindEntry> commonKinds();
std::span<const KindEntry> amdgpuKinds();
std::span<const KindEntry> armKinds();

/// Builds the kind that a class names. Throws DefinitionError.
std::unique_ptr<OperandKind> makeKind(const Setting& operandClass, SharedTables& tables);

}  // namespace isax
