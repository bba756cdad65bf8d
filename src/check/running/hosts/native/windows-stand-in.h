// What beginners use of windows.h and conio.h. The host defines what is only declared here.

#pragma once

#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef void *HANDLE;

void Sleep(DWORD milliseconds);
DWORD GetTickCount(void);
int getch(void);
int _getch(void);
int getche(void);
int _getche(void);
int kbhit(void);
int _kbhit(void);

#ifdef __cplusplus
}
#endif

#define TRUE 1
#define FALSE 0
#define CP_UTF8 65001
#define STD_OUTPUT_HANDLE 1
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

// Colours, sounds and titles change nothing that we read.
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) TRUE
#define SetConsoleOutputCP(page) TRUE
#define SetConsoleCP(page) TRUE
#define SetConsoleTitle(title) TRUE
#define SetConsoleTitleA(title) TRUE
#define Beep(pitch, milliseconds) TRUE
#define clrscr() system("cls")
