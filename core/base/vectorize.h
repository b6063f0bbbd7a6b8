#pragma once

/// Before a function: compiles it for several instruction sets, of which the best that the
/// processor has is chosen when the program starts.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__)
#define RELOCUS_VECTORIZE [[gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define RELOCUS_VECTORIZE
#endif

/// Starts to bring an address into the cache.
#ifdef __GNUC__
#define RELOCUS_PREFETCH(address) __builtin_prefetch(address)
#else
#define RELOCUS_PREFETCH(address) static_cast<void>(address)
#endif
