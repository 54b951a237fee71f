// Answers what llvm-mc cannot: LLVM's instruction tables, and the disassembly of many separate samples.
//
//   llvm_probe tables TRIPLE CPU FEATURES
//       a row an opcode: name, mnemonic, pseudo, the pseudo's commute partner, commutable, target flags
//   llvm_probe decode TRIPLE CPU FEATURES < a sample a line, in hex
//       a row a sample: outcome, size, the first instruction's opcode, text

#include <llvm/ADT/StringExtras.h>
#include <llvm/MC/MCAsmInfo.h>
#include <llvm/MC/MCContext.h>
#include <llvm/MC/MCDisassembler/MCDisassembler.h>
#include <llvm/MC/MCInst.h>
#include <llvm/MC/MCInstPrinter.h>
#include <llvm/MC/MCInstrInfo.h>
#include <llvm/MC/MCRegisterInfo.h>
#include <llvm/MC/MCSubtargetInfo.h>
#include <llvm/MC/MCTargetOptions.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Support/CrashRecoveryContext.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

// The libraries export these, but no installed header declares them for one target alone.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void LLVMInitializeAMDGPUTargetInfo();
void LLVMInitializeAMDGPUTargetMC();
void LLVMInitializeAMDGPUDisassembler();
void LLVMInitializeARMTargetInfo();
void LLVMInitializeARMTargetMC();
void LLVMInitializeARMDisassembler();
}
namespace llvm::AMDGPU {
int getMCOpcode(uint16_t pseudo, unsigned family);
int getCommuteRev(uint16_t pseudo);
int getCommuteOrig(uint16_t pseudo);
}  // namespace llvm::AMDGPU
// NOLINTEND(readability-identifier-naming)

namespace {

constexpr unsigned kEncodingFamilies = 13;

bool isOpcode(int found) {
    return found >= 0 && found != UINT16_MAX;
}

class Probe {
public:
    Probe(const llvm::Target& target, const llvm::Triple& triple, const char* cpu, const char* features)
        : target_(target),
          triple_(triple),
          opcodes_(target.createMCInstrInfo()),
          registers_(target.createMCRegInfo(triple)),
          syntax_(target.createMCAsmInfo(*registers_, triple, options_)),
          chip_(target.createMCSubtargetInfo(triple, cpu, features)),
          printer_(target.createMCInstPrinter(triple, 0, *syntax_, *opcodes_, *registers_)),
          context_(triple, syntax_.get(), registers_.get(), chip_.get()) {}

    void printTables() const {
        const std::vector<unsigned> pseudos = pseudoOfEachOpcode();
        for (unsigned opcode = 0; opcode < pseudos.size(); ++opcode) {
            if (opcodes_->get(opcode).isPseudo()) continue;
            llvm::MCInst instruction;
            instruction.setOpcode(opcode);
            const char* mnemonic = printer_->getMnemonic(instruction).first;
            const unsigned pseudo = pseudos[opcode];
            llvm::outs() << opcodes_->getName(opcode) << '\t'
                         << llvm::getToken(mnemonic != nullptr ? mnemonic : "").first << '\t'
                         << opcodes_->getName(pseudo) << '\t' << partnerOf(pseudo) << '\t'
                         << (opcodes_->get(pseudo).isCommutable() ? 1 : 0) << '\t'
                         << opcodes_->get(opcode).TSFlags << '\n';
        }
    }

    /// A sample is hex, a space and a count of instructions.
    void printDecoded(llvm::StringRef sample) {
        const auto [hex, countText] = sample.split(' ');
        unsigned count = 1;
        countText.getAsInteger(10, count);
        std::string row = "crashed\t0\t\t";
        llvm::CrashRecoveryContext().RunSafely(
            [&, bytes = llvm::fromHex(hex)] { row = decode(llvm::arrayRefFromStringRef(bytes), count); });
        llvm::outs() << row << '\n';
    }

private:
    [[nodiscard]] std::vector<unsigned> pseudoOfEachOpcode() const {
        std::vector<unsigned> pseudos(opcodes_->getNumOpcodes());
        for (unsigned opcode = 0; opcode < pseudos.size(); ++opcode) pseudos[opcode] = opcode;
        if (!triple_.isAMDGCN()) return pseudos;
        for (unsigned pseudo = 0; pseudo < pseudos.size(); ++pseudo) {
            for (unsigned family = 0; family < kEncodingFamilies; ++family) {
                const int real = llvm::AMDGPU::getMCOpcode(pseudo, family);
                if (isOpcode(real)) pseudos[real] = pseudo;
            }
        }
        return pseudos;
    }

    [[nodiscard]] llvm::StringRef partnerOf(unsigned pseudo) const {
        if (!triple_.isAMDGCN()) return {};
        for (const int other : {llvm::AMDGPU::getCommuteRev(pseudo), llvm::AMDGPU::getCommuteOrig(pseudo)}) {
            if (isOpcode(other)) return opcodes_->getName(other);
        }
        return {};
    }

    std::string decode(llvm::ArrayRef<uint8_t> bytes, unsigned count) {
        // Arm's disassembler remembers an open block, which must not reach the next sample.
        if (!disassembler_ || triple_.isThumb()) {
            disassembler_.reset(target_.createMCDisassembler(*chip_, context_));
        }
        uint64_t offset = 0;
        bool doubtful = false;
        llvm::StringRef first;
        std::string text;
        llvm::raw_string_ostream stream(text);
        for (unsigned index = 0; index < count; ++index) {
            llvm::MCInst instruction;
            uint64_t size = 0;
            const auto status =
                disassembler_->getInstruction(instruction, size, bytes.slice(offset), offset, llvm::nulls());
            if (status == llvm::MCDisassembler::Fail) return "invalid\t0\t\t";
            doubtful = doubtful || status == llvm::MCDisassembler::SoftFail;
            if (index == 0) first = opcodes_->getName(instruction.getOpcode());
            if (index > 0) stream << " ; ";
            printer_->printInst(&instruction, offset, "", *chip_, stream);
            offset += size;
        }
        std::ranges::replace_if(text, [](char c) { return !llvm::isPrint(c); }, ' ');
        return (doubtful ? "unpredictable\t" : "decoded\t") + std::to_string(offset) + '\t' + first.str() +
               '\t' + text;
    }

    const llvm::Target& target_;
    llvm::Triple triple_;
    llvm::MCTargetOptions options_;
    std::unique_ptr<llvm::MCInstrInfo> opcodes_;
    std::unique_ptr<llvm::MCRegisterInfo> registers_;
    std::unique_ptr<llvm::MCAsmInfo> syntax_;
    std::unique_ptr<llvm::MCSubtargetInfo> chip_;
    std::unique_ptr<llvm::MCInstPrinter> printer_;
    llvm::MCContext context_;
    std::unique_ptr<llvm::MCDisassembler> disassembler_;
};

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        llvm::errs() << "usage: llvm_probe tables|decode TRIPLE CPU FEATURES\n";
        return 2;
    }
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    LLVMInitializeARMTargetInfo();
    LLVMInitializeARMTargetMC();
    LLVMInitializeARMDisassembler();

    const llvm::Triple triple(llvm::Triple::normalize(argv[2]));
    std::string error;
    const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, error);
    if (target == nullptr) {
        llvm::errs() << error << '\n';
        return 2;
    }
    Probe probe(*target, triple, argv[3], argv[4]);
    if (llvm::StringRef(argv[1]) == "tables") {
        probe.printTables();
        return 0;
    }
    const auto input = llvm::MemoryBuffer::getSTDIN();
    if (!input) return 2;
    llvm::CrashRecoveryContext::Enable();
    for (const llvm::StringRef sample : llvm::split((*input)->getBuffer().trim(), '\n')) {
        probe.printDecoded(sample);
    }
    return 0;
}
