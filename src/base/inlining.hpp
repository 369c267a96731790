#pragma once

// The common step is one straight function: `SUREFOOT_FLATTEN` inlines all that a function calls,
// but for what is marked `SUREFOOT_NOINLINE`.
#if defined(__GNUC__) && defined(__OPTIMIZE__)
#define SUREFOOT_FLATTEN [[gnu::flatten]]
#define SUREFOOT_NOINLINE [[gnu::noinline]]
#else
#define SUREFOOT_FLATTEN
#define SUREFOOT_NOINLINE
#endif
