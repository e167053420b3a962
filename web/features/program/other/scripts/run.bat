@echo off
rem Runs your program on Sea Battle's tests, and leaves one file to drop on the page.
rem Drag the program's .exe onto this file, or type one of these:
rem
rem   run.bat program.exe
rem   run.bat java Main
rem   run.bat --source solution.pas program.exe
setlocal EnableExtensions DisableDelayedExpansion

set results={{results}}
set last_test={{lastTest}}
set slow_runs={{slowRuns}}
set output_bytes={{outputBytes}}
set input_files={{inputFiles}}
set output_files={{outputFiles}}
set extensions={{extensions}}

set "here=%~dp0"
set "folder=%cd%\"
set errorlevel=
set source=
set program=
set arguments=
set "message=The tests are missing. Unpack the whole zip first."
if not exist "%here%tests\header.txt" goto fail

if not "%~1"=="--source" goto find_program
set "message=The source is not found."
if not exist "%~2" goto fail
set "source=%~f2"
shift
shift

:find_program
if "%~1"=="" goto find_only_program
if "%~1"=="%~nx1" for %%f in ("%~n1.cmd" "%~n1.bat" "%~n1.exe") do if not "%%~$PATH:f"=="" set "program=%%~$PATH:f"
for %%e in (.cmd .bat .exe) do if exist "%~1%%e" set "program=%~f1%%e"
for %%e in (.cmd .bat .exe) do if /i "%~x1"=="%%e" if exist "%~1" set "program=%~f1"
set "message=This is not a program. Compile it, or name its interpreter first."
if not defined program if exist "%~1" goto fail
set "message=The program is not found."
if not defined program goto fail
if exist "%~1" set "folder=%~dp1"

rem The program runs in an empty folder, so the paths in its command are made absolute.
:next_argument
shift
if "%~1"=="" goto find_source
if exist "%~1" set arguments=%arguments% "%~f1"
if not exist "%~1" set arguments=%arguments% %1
if not defined source for %%e in (%extensions%) do if /i "%~x1"==".%%e" if exist "%~1" set "source=%~f1"
for %%e in (%extensions%) do if not defined source if exist "%~dpn1.%%e" set "source=%~dpn1.%%e"
goto next_argument

:find_only_program
set "folder=%here%"
set found=0
call :count exe
set "message=Drag your program's .exe onto run.bat, or put just that one .exe beside it."
if not %found%==1 goto fail
set "program=%only%"

rem The source is in the command, or is named as the program is, or is the only one beside it.
:find_source
for %%f in ("%program%") do set "stem=%%~dpnf"
for %%e in (%extensions%) do if not defined source if exist "%stem%.%%e" set "source=%stem%.%%e"
set found=0
for %%e in (%extensions%) do call :count %%e
if not defined source if %found%==1 set "source=%only%"

set "CLASSPATH=%cd%;%CLASSPATH%"
set "scratch=%TEMP%\seabattle-%random%-%random%"
set "message=A temporary folder cannot be made."
if exist "%scratch%" goto fail
mkdir "%scratch%"
if not exist "%scratch%" goto fail
pushd "%scratch%"
copy /b "%here%tests\header.txt" results >nul
>>results echo seconds 0
if not defined source goto start
rem With /u the name is written in UTF-16, whatever the code page.
cmd /d /u /c dir /b "%source%" >name
copy /b "%source%" source >nul
call :add name name
call :add source source

:start
echo There is no time limit. If a test hangs, press Ctrl+C, and answer N to go on.
set test=0

:next_test
set /a test+=1 >nul
echo Test %test% of %last_test%
set "input=%here%tests\%test%.txt"
set "message=Test %test% is missing. Unpack the whole zip again."
if not exist "%input%" goto fail_in_scratch
mkdir work%test%
cd work%test%
for %%n in (%input_files%) do copy /b "%input%" %%n >nul
rem Another batch file would never come back here without cmd.
if /i "%program:~-4%"==".exe" goto run_exe
cmd /d /s /c ""%program%" %arguments%" <"%input%" >..\output 2>..\errors
goto record
:run_exe
"%program%" %arguments% <"%input%" >..\output 2>..\errors

:record
set code=%errorlevel%
cd ..
set output=output
for %%n in (%output_files%) do call :try_output work%test%\%%n
rem This is the code of a program that Ctrl+C has stopped.
if %code%==-1073741510 set code=time
for %%f in (%output%) do if %%~zf gtr %output_bytes% set code=output
if %code%==time set /a slow_runs-=1 >nul
>>results echo test %test%
>>results echo exit %code%
if not %code%==time if not %code%==output call :add output %output%
for %%f in (errors) do set size=%%~zf
if not %code%==0 if %size% leq 4000 call :add errors errors
rmdir /s /q work%test%
if %test% lss %last_test% if %slow_runs% gtr 0 goto next_test

>>results echo end results
set "message=The results cannot be saved beside run.bat."
copy /b /y results "%here%%results%" >nul
if errorlevel 1 goto fail_in_scratch
popd
rmdir /s /q "%scratch%"
if defined source echo Source: "%source%"
if not defined source echo Source: not found. The page will ask for it.
echo Done. Drop this file on the page: "%here%%results%"
pause
exit /b 0

rem Counts the files with an extension in the program's folder, and keeps the last.
:count
pushd "%folder%"
for %%f in (*.%1) do set /a found+=1 >nul
for %%f in (*.%1) do set "only=%%~ff"
popd
exit /b

rem The first output file that has text takes the place of standard output.
:try_output
if not %output%==output exit /b
if not exist %1 exit /b
for %%f in (%1) do if not %%~zf==0 set output=%1
exit /b

rem Adds a file to the results, after a line with its size.
:add
for %%f in (%2) do >>results echo %1 %%~zf
copy /b /y results+%2 joined >nul
move /y joined results >nul
>>results echo.
exit /b

:fail_in_scratch
popd
rmdir /s /q "%scratch%"
:fail
echo %message%
pause
exit /b 1
