#!/bin/sh
# Runs your program on Sea Battle's tests, and leaves one file to drop on the page.
#
#   sh run.sh ./program
#   sh run.sh java Main
#   sh run.sh --source solution.pas ./program

results={{results}}
last_test={{lastTest}}
seconds={{seconds}}
slow_runs={{slowRuns}}
stack_kilobytes={{stackKilobytes}}
output_bytes={{outputBytes}}
input_files='{{inputFiles}}'
output_files='{{outputFiles}}'
extensions='{{extensions}}'

fail() { printf '%s\n' "$1" >&2; exit 1; }
absolute() { case $1 in /*) printf '%s' "$1" ;; *) printf '%s' "$PWD/$1" ;; esac; }
size() { echo $(($(wc -c <"$1"))); }
# Adds a file to the results, after a line with its size.
add() { echo "$1 $(size "$2")" && cat "$2" && echo; } >>"$temp/results"

here=$(dirname "$(absolute "$0")")
[ -f "$here/tests/header.txt" ] || fail 'The tests are missing. Unpack the whole zip first.'

source=
if [ "$1" = --source ]; then
  [ -f "$2" ] || fail "The source is not found: $2"
  source=$(absolute "$2")
  shift 2
fi
[ $# -gt 0 ] || fail 'Name your program: sh run.sh ./program'

# The program runs in an empty folder, so the paths in its command are made absolute.
folder=$PWD
program=$1
shift
if [ -f "$program" ]; then
  [ -x "$program" ] || fail "This is not a program: $program. Compile it, or name its interpreter first."
  program=$(absolute "$program")
  folder=$(dirname "$program")
fi
[ ! -d "$(command -v "$program" || echo /)" ] || fail "The program is not found: $program"
for word; do
  shift
  if [ -e "$word" ]; then set -- "$@" "$(absolute "$word")"; else set -- "$@" "$word"; fi
done
export CLASSPATH="$PWD${CLASSPATH:+:$CLASSPATH}"

# The source is in the command, or is named as the program is, or is the only one beside it.
for word in "$@" "$program"; do
  for extension in $extensions; do
    case $word in *."$extension") [ -f "$word" ] && source=${source:-$word} ;; esac
  done
done
for word in "$@" "$program"; do
  name=${word##*/}
  for extension in $extensions; do
    file=$(absolute "${word%"$name"}${name%.*}.$extension")
    [ -f "$file" ] && source=${source:-$file}
  done
done
found=0
for extension in $extensions; do
  for file in "$folder"/*."$extension"; do
    [ -f "$file" ] && found=$((found + 1)) && only=$file
  done
done
[ $found = 1 ] && source=${source:-$only}

temp=$(mktemp -d) || exit 1
trap 'rm -rf "$temp"' EXIT
trap 'exit 1' HUP INT TERM
{ cat "$here/tests/header.txt" && echo "seconds $seconds"; } >"$temp/results"
if [ -n "$source" ]; then
  printf '%s' "${source##*/}" >"$temp/name"
  add name "$temp/name"
  add source "$source"
fi

# The limits are on processor time, the stack, and the size of a file.
run() (
  cd "$temp/work" || exit
  ulimit -c 0
  ulimit -t $((seconds + 1)) && ulimit -S -t $seconds
  ulimit -s $stack_kilobytes || ulimit -s "$(ulimit -H -s)"
  ulimit -f 131072
  exec "$@" <"$input" >"$temp/output" 2>"$temp/errors"
)

test=0
while [ $test -lt $last_test ] && [ $slow_runs -gt 0 ]; do
  test=$((test + 1))
  printf '\rTest %s of %s ' $test $last_test
  input=$here/tests/$test.txt
  rm -rf "$temp/work" && mkdir "$temp/work" || exit 1
  for name in $input_files; do cp "$input" "$temp/work/$name" || exit 1; done
  { run "$program" "$@"; } 2>/dev/null
  code=$?

  output=$temp/output
  for name in $output_files; do
    [ -s "$temp/work/$name" ] && output=$temp/work/$name && break
  done
  if [ "$(size "$output")" -gt $output_bytes ]; then
    code=output
  elif [ $code -gt 128 ] && [ "$(kill -l $code 2>/dev/null)" = XCPU ]; then
    code=time
    slow_runs=$((slow_runs - 1))
  fi
  printf 'test %s\nexit %s\n' $test $code >>"$temp/results"
  case $code in time | output) continue ;; esac
  add output "$output"
  [ $code = 0 ] || { tail -c 2000 "$temp/errors" >"$temp/tail" && add errors "$temp/tail"; }
done

echo 'end results' >>"$temp/results"
cat "$temp/results" >"$here/$results" || exit 1
printf '\nSource: %s\n' "${source:-not found. The page will ask for it.}"
printf 'Done. Drop this file on the page: %s\n' "$here/$results"
