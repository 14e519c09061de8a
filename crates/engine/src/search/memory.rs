//! Hints that make a large table quicker to reach. They change no result.

use fearless_simd::Simd;

/// Starts to bring a value into the cache.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(super) fn prefetch<T>(simd: impl Simd, value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn fetch(_sse2: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        fetch(sse2, std::ptr::from_ref(value).cast());
    }
}

/// Asks for huge pages under memory that has not been written yet. With small ones, most probes of
/// a table also wait for the translation of their address.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(super) fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        const HUGE_PAGE: usize = 2 << 20;
        let start = memory.as_mut_ptr().cast::<u8>();
        let skip = start.align_offset(HUGE_PAGE);
        let length = size_of_val(memory).saturating_sub(skip) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            let (start, advice) =
                (start.wrapping_add(skip).cast(), rustix::mm::Advice::LinuxHugepage);
            // SAFETY: the range lies within `memory`, and this advice leaves its contents alone.
            #[expect(unsafe_code)]
            let _ = unsafe { rustix::mm::madvise(start, length, advice) };
        }
    }
}
