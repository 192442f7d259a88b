/* emberdeep.com runs the emberdeep.exe beside it, waits for it, and passes on its exit status.
 *
 * Windows' shells do not wait for a program that has no console of its own, but they do for this
 * one, and a bare `emberdeep` finds .com before .exe. */

#include <stdio.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST_PATH 32768

int main(void) {
    static wchar_t game[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, game, LONGEST_PATH);
    if (length > 3) {
        wmemcpy(game + length - 3, L"exe", 3);
    }

    STARTUPINFOW start = {
        .cb = sizeof start,
        .dwFlags = STARTF_USESTDHANDLES,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION child;
    if (!CreateProcessW(game, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        fprintf(stderr, "error: cannot start emberdeep.exe, which must be in the same folder "
                        "(Windows error %lu)\n", GetLastError());
        return 1;
    }

    /* Ctrl+C reaches the game too, and it is the game that ends the wait. */
    SetConsoleCtrlHandler(NULL, TRUE);
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
