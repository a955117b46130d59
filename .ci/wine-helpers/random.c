/* Wine 8 lacks bcryptprimitives.dll, where Rust gets its randomness. This stands in for it in tests. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
