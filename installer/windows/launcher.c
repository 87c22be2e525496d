/* Runs the program inside this process, so that the task bar and the firewall show its own name
   and icon rather than Python's. It is built twice: with WINDOWED, and for the console.
   RUNTIME and PYTHON_DLL come from the build. */

#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST_PATH 32768

typedef int (*PythonMain)(int, wchar_t **);

static int complain(void) {
    /* The usual cause is a double click inside the zip, which unpacks only this one file. */
    const wchar_t *text =
        L"Falta a pasta «" RUNTIME L"», que tem de estar ao lado deste ficheiro, ou está "
        L"danificada.\n\nSe abriu um ficheiro zip, clique nele com o botão direito do rato, "
        L"escolha «Extrair Todos» e abra o programa na pasta extraída. Se não, instale de novo o "
        L"Sueca Torneio.";
#ifdef WINDOWED
    MessageBoxW(NULL, text, L"Sueca Torneio", MB_ICONERROR);
#else
    DWORD written;
    if (!WriteConsoleW(GetStdHandle(STD_ERROR_HANDLE), text, wcslen(text), &written, NULL))
        fwprintf(stderr, L"%ls\n", text);
#endif
    return 1;
}

static PythonMain load_python(void) {
    static wchar_t path[LONGEST_PATH + MAX_PATH];
    if (!GetModuleFileNameW(NULL, path, LONGEST_PATH)) return NULL;
    wcscpy(wcsrchr(path, L'\\') + 1, RUNTIME);
    /* This also keeps the tournament's own folder from being searched for libraries. */
    SetDllDirectoryW(path);
    wcscat(path, L"\\" PYTHON_DLL);
    HMODULE python = LoadLibraryExW(path, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
    return python ? (PythonMain)(void *)GetProcAddress(python, "Py_Main") : NULL;
}

int wmain(int count, wchar_t **given) {
    wchar_t *own[] = {given[0], L"-I", L"-B", L"-Xutf8", L"-c", L"import entry; entry.start()"};
    int own_count = sizeof own / sizeof *own;
    PythonMain python_main = load_python();
    wchar_t **arguments = calloc(own_count + count, sizeof *arguments);
    if (!python_main || !arguments) return complain();
    memcpy(arguments, own, sizeof own);
    memcpy(arguments + own_count, given + 1, (count - 1) * sizeof *given);
    return python_main(own_count + count - 1, arguments);
}
