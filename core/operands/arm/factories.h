#pragma once

#include <memory>

#include "core/codec/operand_kind.h"

namespace isax::arm {

// Each is a KindFactory, defined in the file of its kind.
std::unique_ptr<OperandKind> makeBlockMask(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBlockSuffix(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBranchOffset(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBranchPoint(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeCondition(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeDataType(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeElementShift(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeFloatImmediate(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeFloatZero(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeImmediate(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeMemoryOffset(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeBitFieldWidth(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeHalfImmediate(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeModifiedImmediate(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeRegisterSet(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeRegisterShift(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeRegister(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeRegisterList(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeRegisterRun(const Setting& settings, SharedTables& tables);
std::unique_ptr<OperandKind> makeVectorImmediate(const Setting& settings, SharedTables& tables);

}  // namespace isax::arm
