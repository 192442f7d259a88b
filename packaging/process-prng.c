/* A stand-in for bcryptprimitives.dll, which every Rust program needs and Wine 8 lacks.
 * Only scripts/check-release uses it. Windows has the real one, so it is in no download. */

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
