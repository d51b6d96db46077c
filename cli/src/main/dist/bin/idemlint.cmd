@echo off
rem Starts idemlint on the Java of JAVA_HOME or the PATH. IDEMLINT_JAVA_OPTS adds JVM options.
setlocal
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%JAVA%" goto start
where java.exe >nul 2>nul
if not errorlevel 1 if not defined JAVA_HOME goto start
echo error: idemlint needs Java 17 or newer; set JAVA_HOME to it, or put it on the PATH 1>&2
exit /b 2

:start
"%JAVA%" "@%~dp0..\lib\jvm.options" %IDEMLINT_JAVA_OPTS% -jar "%~dp0..\lib\idemlint.jar" %*
exit /b %ERRORLEVEL%
