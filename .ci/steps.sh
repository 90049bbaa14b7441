# shellcheck shell=bash
# Runs named steps to the end, whichever fail, and then says how they went.

passed=0
failures=()

# step NAME COMMAND...
step() {
  local start=$SECONDS

  echo "==== $1"
  if "${@:2}"; then
    passed=$((passed + 1))
    echo "==== $1: ok, $((SECONDS - start)) s"
  else
    failures+=("$1")
    echo "==== $1: FAILED, $((SECONDS - start)) s"
  fi
}

finish() {
  ((${#failures[@]} == 0)) || printf 'Failed: %s\n' "${failures[@]}"
  echo "$passed passed, ${#failures[@]} failed"
  ((${#failures[@]} == 0))
}
