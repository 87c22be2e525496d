/* Takes the place of wine's mscms.dll, which aborts when Qt asks for a screen's colour profile.
   Each function fails, and Qt goes on without one. */

__declspec(dllexport) void *OpenColorProfileW(void) { return 0; }
__declspec(dllexport) void *WcsCreateIccProfile(void) { return 0; }
__declspec(dllexport) int GetColorProfileFromHandle(void) { return 0; }
__declspec(dllexport) int CloseColorProfile(void) { return 0; }
