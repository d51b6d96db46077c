# shellcheck shell=sh disable=SC2154
# The end of both launchers, which set $lib (this folder), $jar and $cache.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! java=$(command -v "$java") || [ ! -x "$java" ]; then
  echo "error: idemlint needs Java 17 or newer; set JAVA_HOME to it, or put it on the PATH" >&2
  exit 2
fi

# In the C locale, Java cannot open a file whose name has an accent.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) export LC_ALL=C.UTF-8 ;;
  *[Uu][Tt][Ff]*) [ ! -d /usr/lib/locale/C.utf8 ] || export LC_ALL=C.UTF-8 ;;
esac

# Loads the classes that a check needs and saves them ready for use, which halves each later start.
share_classes() {
  draft=$cache/draft-$$
  "$java" "@$lib/jvm.options" "-XX:DumpLoadedClassList=$draft.list" -jar "$jar" check \
    --report "json=$draft.txt" "$lib/.training"
  "$java" -Xshare:dump "-XX:SharedClassListFile=$draft.list" "-XX:SharedArchiveFile=$draft.jsa" \
    -cp "$jar" || : >"$draft.jsa"
  find "$cache" -name '*.jsa' -mtime +30 -exec rm -f {} +
  mv -f "$draft.jsa" "$shared"
  rm -f "$draft.list" "$draft.txt"
}

# The saved classes fit one jar on one JVM.
# shellcheck disable=SC2012
stamp=$(ls -lLi "$java" "$jar" | cksum)
shared=$cache/${stamp%% *}.jsa
if [ ! -f "$shared" ]; then
  if ! cause=$("$java" "@$lib/jvm.options" -jar "$jar" --version 2>&1 </dev/null); then
    printf 'error: idemlint needs Java 17 or newer, and did not start on %s:\n%s\n' "$java" "$cause" >&2
    exit 2
  fi
  { mkdir -p "$cache" && [ -w "$cache" ] && share_classes; } >/dev/null 2>&1 </dev/null
fi

subcommand=${1:-}
terminals=
[ -t 1 ] && terminals=1
[ -t 2 ] && terminals=${terminals}2
set -- "-Didemlint.terminals=$terminals" -jar "$jar" "$@"
[ -s "$shared" ] && set -- "-XX:SharedArchiveFile=$shared" "$@"
set -f
# shellcheck disable=SC2086
[ "$subcommand" != lsp ] ||
  exec "$java" "@$lib/jvm.options" "@$lib/server.options" ${IDEMLINT_JAVA_OPTS:-} "$@"

# A JVM that cannot start gives status 1, which means findings. So idemlint adds 100 to its own.
# shellcheck disable=SC2086
"$java" "@$lib/jvm.options" ${IDEMLINT_JAVA_OPTS:-} -Didemlint.statusBase=100 "$@" &
jvm=$!
# shellcheck disable=SC2317
stop() {
  kill "$jvm" 2>/dev/null
  wait "$jvm"
  trap - "$1"
  kill -s "$1" $$
}
trap 'stop HUP' HUP
trap 'stop INT' INT
trap 'stop TERM' TERM
wait "$jvm"
status=$?
case $status in 10[012]) exit $((status - 100)) ;; esac
echo "error: Java ended with status $status before idemlint was done; check IDEMLINT_JAVA_OPTS and the free memory" >&2
exit 2
