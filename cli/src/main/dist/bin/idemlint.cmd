@echo off
rem Starts idemlint on the Java of JAVA_HOME or the PATH. IDEMLINT_JAVA_OPTS adds JVM options.
setlocal
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA goto missing
if not exist "%JAVA%" goto missing
"%JAVA%" "@%~dp0..\lib\jvm.options" %IDEMLINT_JAVA_OPTS% -jar "%~dp0..\lib\idemlint.jar" %*
exit /b %ERRORLEVEL%

:missing
echo error: idemlint needs Java 17 or newer; set JAVA_HOME to it, or put it on the PATH 1>&2
exit /b 2
