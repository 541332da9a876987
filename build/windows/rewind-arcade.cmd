@echo off
rem The command line on Windows. A prompt does not wait for rewind-arcade.exe, which also prints a
rem blank line first and cannot set the console's code page. So it writes to files, shown here.
setlocal

rem Scripts that start in the same second draw the same numbers, but only one can make the folder.
for /l %%n in (1,1,100) do (
  call :claim && goto run
)
echo No folder could be made in "%TEMP%". >&2
exit /b 2

:run
set "REWIND_ARCADE_STDOUT=%scratch%\out"
"%~dp0..\rewind-arcade.exe" %* >nul 2>"%scratch%\err"
set "status=%errorlevel%"

for /f "tokens=2 delims=:." %%c in ('chcp') do set "codepage=%%c"
chcp 65001 <nul >nul
type "%scratch%\err" >&2
if exist "%scratch%\out" type "%scratch%\out"
chcp %codepage% <nul >nul
rmdir /s /q "%scratch%"
exit /b %status%

:claim
set "scratch=%TEMP%\rewind-arcade-%RANDOM%"
mkdir "%scratch%" 2>nul
exit /b
