@echo off
rem Starts idemlint on the Java of JAVA_HOME or the PATH. IDEMLINT_JAVA_OPTS adds JVM options.
setlocal
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA goto missing
if not exist "%JAVA%" goto missing
set "SERVER="
if "%~1"=="lsp" set SERVER="@%~dp0..\lib\server.options"
rem A JVM that cannot start gives status 1, which means findings. So idemlint adds 100 to its own.
"%JAVA%" "@%~dp0..\lib\jvm.options" %SERVER% %IDEMLINT_JAVA_OPTS% -Didemlint.statusBase=100 -jar "%~dp0..\lib\idemlint.jar" %*
if %ERRORLEVEL% EQU 100 exit /b 0
if %ERRORLEVEL% EQU 101 exit /b 1
exit /b 2

:missing
echo error: idemlint needs Java 17 or newer; set JAVA_HOME to it, or put it on the PATH 1>&2
exit /b 2
