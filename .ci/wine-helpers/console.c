/* Plays the full screen in this console. It types "café" with an Alt code, waits until the word is
 * in the journal, presses Ctrl-Break, and checks that the console is given back as it was.
 *
 * Usage: ODDSBOX_HOME=data console.exe ODDSBOX */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static HANDLE keyboard;

static void require(BOOL holds, const char *what) {
    printf("%s: %s\n", holds ? "ok" : "FAILED", what);
    if (!holds) exit(1);
}

static DWORD console_mode(void) {
    DWORD mode = 0;
    GetConsoleMode(keyboard, &mode);
    return mode;
}

static BOOL is_raw(const char *unused) {
    (void)unused;
    return !(console_mode() & ENABLE_LINE_INPUT);
}

static BOOL is_in_journal(const char *wanted) {
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA("data\\matches\\*.jsonl", &found);
    if (search == INVALID_HANDLE_VALUE) return FALSE;
    FindClose(search);

    char path[2 * MAX_PATH];
    snprintf(path, sizeof path, "data\\matches\\%s", found.cFileName);
    FILE *journal = fopen(path, "rb");
    if (!journal) return FALSE;

    char text[8192] = "";
    fread(text, 1, sizeof text - 1, journal);
    fclose(journal);
    return strstr(text, wanted) != NULL;
}

static BOOL comes_true(BOOL (*holds)(const char *), const char *argument) {
    for (int tries = 0; tries < 600; tries++) {
        if (holds(argument)) return TRUE;
        Sleep(100);
    }
    return FALSE;
}

static void send_key(BOOL is_down, WORD key, WCHAR character, DWORD held) {
    INPUT_RECORD record = {.EventType = KEY_EVENT};
    record.Event.KeyEvent = (KEY_EVENT_RECORD){is_down, 1, key, 0, {character}, held};
    DWORD written;
    WriteConsoleInputW(keyboard, &record, 1, &written);
}

static void tap(WORD key, WCHAR character, DWORD held) {
    send_key(TRUE, key, character, held);
    send_key(FALSE, key, character, held);
}

/* Windows gives the character only with the release of Alt. */
static void type_alt_code(const char *digits, WCHAR character) {
    send_key(TRUE, VK_MENU, 0, LEFT_ALT_PRESSED);
    for (; *digits; digits++) tap(VK_NUMPAD0 + (*digits - '0'), 0, LEFT_ALT_PRESSED);
    send_key(FALSE, VK_MENU, character, 0);
}

/* Wine 8 sends no Ctrl-Break, so this does as Windows does: it starts CtrlRoutine on a new thread of the program. */
static void press_ctrl_break(HANDLE program) {
    void *routine = GetProcAddress(GetModuleHandleA("kernelbase.dll"), "CtrlRoutine");
    CreateRemoteThread(program, NULL, 0, routine, (void *)CTRL_BREAK_EVENT, 0, NULL);
}

static HANDLE open_console(const char *name) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return CreateFileA(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                       OPEN_EXISTING, 0, NULL);
}

static PROCESS_INFORMATION start_quackey(const char *oddsbox) {
    HANDLE screen = open_console("CONOUT$");
    STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
    start.hStdInput = keyboard;
    start.hStdOutput = start.hStdError = screen;

    char command[] = "oddsbox quackey --players Ann --letters cafedrhusk --no-animation";
    PROCESS_INFORMATION game;
    require(CreateProcessA(oddsbox, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &game),
            "the game starts");
    return game;
}

int main(int count, char **arguments) {
    if (count != 2) return 2;
    keyboard = open_console("CONIN$");
    DWORD usual_mode = console_mode();

    PROCESS_INFORMATION game = start_quackey(arguments[1]);
    require(comes_true(is_raw, NULL), "the full screen takes the console");
    tap(VK_RETURN, '\r', 0);
    require(comes_true(is_in_journal, "\"rack\""), "Enter shows the rack");

    tap('C', 'c', 0);
    tap('A', 'a', 0);
    tap('F', 'f', 0);
    type_alt_code("0233", 0xe9);
    tap(VK_RETURN, '\r', 0);
    require(comes_true(is_in_journal, "\"word\":\"cafe\""), "a word with an Alt code is taken whole");

    press_ctrl_break(game.hProcess);
    DWORD status = 0;
    WaitForSingleObject(game.hProcess, 60000);
    GetExitCodeProcess(game.hProcess, &status);
    require(status == 130, "Ctrl-Break ends the game as Ctrl-C does");
    require(console_mode() == usual_mode, "the console is as it was");
    return 0;
}
