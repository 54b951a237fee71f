// Loops for the tail-predication tests. Each is named for whether a tail predicate keeps its meaning.
#include <arm_mve.h>

#define KERNEL __attribute__((noinline)) int
#define ARGUMENTS(type) type *restrict out, const type *restrict a, const type *restrict b, int n

KERNEL safe_bytes(ARGUMENTS(int8_t)) {
    for (int i = 0; i < n; ++i) out[i] = a[i] + b[i];
    return 0;
}

KERNEL safe_halfwords(ARGUMENTS(int16_t)) {
    for (int i = 0; i < n; ++i) out[i] = a[i] * 3 - b[i];
    return 0;
}

KERNEL safe_floats(ARGUMENTS(float)) {
    for (int i = 0; i < n; ++i) out[i] = a[i] * b[i];
    return 0;
}

KERNEL safe_dot_product(ARGUMENTS(int16_t)) {
    int sum = 0;
    for (int i = 0; i < n; ++i) sum += a[i] * b[i];
    return sum;
}

KERNEL safe_widening(ARGUMENTS(int32_t)) {
    for (int i = 0; i < n; ++i) out[i] = ((const int8_t *)a)[i] + b[i];
    return 0;
}

KERNEL safe_sum_after_zeroing_load(ARGUMENTS(int32_t)) {
    int sum = 0;
    for (; n > 0; n -= 4, a += 4) sum = vaddvaq_s32(sum, vldrwq_z_s32(a, vctp32q(n)));
    return sum;
}

KERNEL safe_compare(ARGUMENTS(int16_t)) {
    for (; n > 0; n -= 8, a += 8, b += 8, out += 8) {
        const mve_pred16_t live = vctp16q(n);
        const int16x8_t x = vldrhq_z_s16(a, live);
        vstrhq_p_s16(out, x, vcmpgtq_m_s16(x, vldrhq_z_s16(b, live), live));
    }
    return 0;
}

KERNEL unsafe_sum_after_add(ARGUMENTS(int32_t)) {
    int sum = 0;
    for (; n > 0; n -= 4, a += 4) sum = vaddvaq_s32(sum, vaddq_n_s32(vldrwq_z_s32(a, vctp32q(n)), 5));
    return sum;
}

KERNEL unsafe_store(ARGUMENTS(int32_t)) {
    for (; n > 0; n -= 4, a += 4, out += 4) vstrwq_s32(out, vldrwq_z_s32(a, vctp32q(n)));
    return 0;
}

KERNEL unsafe_maximum(ARGUMENTS(int8_t)) {
    int8_t most = -128;
    for (; n > 0; n -= 16, a += 16) most = vmaxvq_s8(most, vldrbq_z_s8(a, vctp8q(n)));
    return most;
}

KERNEL unsafe_value_after_loop(ARGUMENTS(int32_t)) {
    int32x4_t sum = vdupq_n_s32(0);
    for (; n > 0; n -= 4, a += 4) sum = vaddq_n_s32(vaddq_s32(sum, vldrwq_z_s32(a, vctp32q(n))), 1);
    return vaddvq_s32(sum);
}

KERNEL unsafe_step(ARGUMENTS(int16_t)) {
    for (; n > 0; n -= 4, a += 4, out += 4) vstrhq_p_s16(out, vldrhq_z_s16(a, vctp16q(n)), vctp16q(n));
    return 0;
}

enum { kKernels = 12, kCounts = 35, kWords = 48 };
__asm__(".pushsection .bss\n.p2align 4\n.globl results, results_end\nresults: .space 12 * 35 * 48 * 4\nresults_end:\n.popsection");
extern int32_t results[kKernels][kCounts][kWords];
static int32_t inputs[2][kWords];

typedef int Kernel(void *, const void *, const void *, int);
static void *const kernels[kKernels] = {
    safe_bytes,   safe_halfwords,       safe_floats,  safe_dot_product, safe_widening,           safe_sum_after_zeroing_load,
    safe_compare, unsafe_sum_after_add, unsafe_store, unsafe_maximum,   unsafe_value_after_loop, unsafe_step};

// Every kernel with every count from 0 to past two whole vectors of bytes.
__attribute__((optnone, noinline)) int main(void) {
    uint32_t seed = 1;
    for (int i = 0; i < 2 * kWords; ++i) inputs[i / kWords][i % kWords] = (seed = seed * 1664525 + 1013904223) & 0xbfffffff;
    for (int k = 0; k < kKernels; ++k) {
        for (int n = 0; n < kCounts; ++n) results[k][n][kWords - 1] = ((Kernel *)kernels[k])(results[k][n], inputs[0], inputs[1], n);
    }
    return 0;
}
