#pragma once

#include <memory>

#include "core/codec/operand_kind.h"

/// One KindFactory for each kind, defined in the file of the kind's name.
namespace isax::amdgpu {

std::unique_ptr<OperandKind> makeAluDelay(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeAttribute(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBitList(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBoundControl(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBranchOffset(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBufferFormat(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeDppControl(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeExportSource(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeHardwareRegister(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeImmediate(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeIndexMode(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeLaneSelects(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeMandatoryLiteral(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeMessage(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeOutputModifier(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makePairedDestination(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeRegister(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeScalarOffset(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeSource(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeSplitFormat(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeSwizzle(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeTemporalHint(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeVersion(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeVgprRange(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeWaitCounts(const Setting& settings, SharedTables& tables);

}  // namespace isax::amdgpu
